cathedral_library(USES rules)
if(NOT EMSCRIPTEN)
  target_link_libraries(cathedral_solver PUBLIC Threads::Threads)
endif()
