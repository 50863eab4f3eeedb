# What `cmake --install`, the .deb and the wheel hold. No header is installed.
include(GNUInstallDirs)

if(SKBUILD)
  set(bin "${SKBUILD_SCRIPTS_DIR}")
  install(TARGETS sette_native DESTINATION sette/native)
  set(data "${SKBUILD_DATA_DIR}/share")
else()
  set(bin "${CMAKE_INSTALL_BINDIR}")
  set(data "${CMAKE_INSTALL_DATAROOTDIR}")
endif()

install(TARGETS sette DESTINATION "${bin}")
install(PROGRAMS protocol/cli/sette-gui DESTINATION "${bin}")
install(FILES docs/sette.1 DESTINATION "${data}/man/man1")
install(FILES README.md CONTRIBUTING.md DESTINATION "${data}/doc/sette")
install(DIRECTORY docs DESTINATION "${data}/doc/sette" USE_SOURCE_PERMISSIONS
  PATTERN sette.1 EXCLUDE PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE DESTINATION "${data}/doc/sette" RENAME copyright)
# These are compiled into the programs, and their licences ask to go along.
foreach(library libfmt-dev libmd-dev libspdlog-dev nlohmann-json3-dev node-qrcode-generator)
  install(FILES "/usr/share/doc/${library}/copyright" DESTINATION "${data}/doc/sette/libraries" RENAME ${library} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sette)
set(CPACK_PACKAGE_CONTACT "The Sette developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game engine, match runner and board for Plimil and Jungle")
set(CPACK_PACKAGE_DESCRIPTION
  "Sette speaks a UCI-like protocol, referees matches between engines, and\nopens a board in the browser.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS xdg-utils)
include(CPack)
