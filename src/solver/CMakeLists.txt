cathedral_library(USES rules HOT bounds.cpp endgame.cpp endgame_search.cpp ordering.cpp packing.cpp transposition_table.cpp)
if(NOT EMSCRIPTEN)
  target_link_libraries(cathedral_solver PUBLIC Threads::Threads)
endif()
