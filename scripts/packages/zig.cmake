# A toolchain file: Zig's clang, with its own C and C++ libraries, for the target that SETTE_ZIG_TARGET names.
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES SETTE_ZIG SETTE_ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR "${SETTE_ZIG_TARGET}")
if(SETTE_ZIG_TARGET MATCHES windows)
  set(CMAKE_SYSTEM_NAME Windows)
  set(CMAKE_RC_COMPILER "${SETTE_ZIG}")  # CMake insists on one, though the linker takes the manifest as it is
elseif(SETTE_ZIG_TARGET MATCHES macos)
  set(CMAKE_SYSTEM_NAME Darwin)
  set(CMAKE_INSTALL_NAME_TOOL true)  # likewise: there is no shared library to rename
elseif(NOT SKBUILD)  # a wheel is built for this machine's Python
  set(CMAKE_SYSTEM_NAME Linux)
endif()

set(CMAKE_C_COMPILER "${SETTE_ZIG}" cc)
set(CMAKE_CXX_COMPILER "${SETTE_ZIG}" c++)
foreach(language C CXX)
  set(CMAKE_${language}_COMPILER_TARGET "${SETTE_ZIG_TARGET}")
  set(CMAKE_${language}_ARCHIVE_CREATE "\"${SETTE_ZIG}\" ar qcs <TARGET> <OBJECTS>")
  set(CMAKE_${language}_ARCHIVE_FINISH "")
  # Zig writes debugging information unless it is told not to, and switches off each feature that the baseline lacks.
  set(CMAKE_${language}_FLAGS_INIT -g0)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    string(APPEND CMAKE_${language}_FLAGS_INIT " -Xclang -target-feature -Xclang +evex512")
  endif()
endforeach()

# The linker strips, since this machine's strip knows only its own kind of file.
set(CMAKE_EXE_LINKER_FLAGS_INIT -s)
set(CMAKE_MODULE_LINKER_FLAGS_INIT -s)
set(CMAKE_STRIP "" CACHE FILEPATH "")
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)
