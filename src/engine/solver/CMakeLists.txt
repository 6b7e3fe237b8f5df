target_sources(
  cathedral_engine
  PRIVATE bounds.cpp
          endgame.cpp
          endgame_search.cpp
          ordering.cpp
          packing.cpp
          prover.cpp
          solver.cpp
          table.cpp
          team.cpp
          teamwork.cpp)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(cathedral_engine PUBLIC Threads::Threads)
endif()
