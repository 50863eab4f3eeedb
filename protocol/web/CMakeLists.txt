# The engine as a WebAssembly module, with threads if the build has -pthread. scripts/packages/web.sh makes both kinds.
add_library(sette_os STATIC os.cpp)
target_link_libraries(sette_os PUBLIC sette_engine)

# What every module is linked with. `library` gives the functions that its C++ imports.
function(link_as_module target library)
  target_link_options(${target} PRIVATE "--js-library=${library}" -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH
    -sSTACK_SIZE=2MB -sINITIAL_MEMORY=16MB -sDYNAMIC_EXECUTION=0)
  set_target_properties(${target} PROPERTIES LINK_DEPENDS "${library}")
endfunction()

add_executable(sette main.cpp)
target_link_libraries(sette PRIVATE sette_uci)
link_as_module(sette "${CMAKE_CURRENT_SOURCE_DIR}/engine_library.js")
target_link_options(sette PRIVATE -sEXPORTED_RUNTIME_METHODS=FS -sEXIT_RUNTIME)

if(CMAKE_CXX_FLAGS MATCHES -pthread)
  set_target_properties(sette PROPERTIES OUTPUT_NAME sette-threads)
  target_link_options(sette PRIVATE -sPROXY_TO_PTHREAD -Wno-pthreads-mem-growth)
else()
  # Asyncify lets the one thread return to the event loop for its input. No hot path waits, so they are left alone.
  target_link_options(sette PRIVATE -sASYNCIFY -sASYNCIFY_STACK_SIZE=65536 "-sASYNCIFY_REMOVE=*::enter*")
endif()

# The referee, the review and the store of the static site.
add_executable(referee)
target_link_libraries(referee PRIVATE sette_browser_gui)
link_as_module(referee "${PROJECT_SOURCE_DIR}/protocol/gui/browser/session_library.js")
target_link_options(referee PRIVATE --no-entry -sEXPORTED_FUNCTIONS=_sette_update -sENVIRONMENT=worker -sFILESYSTEM=0)
