target_sources(
  cathedral_engine
  PRIVATE bounds.cpp
          endgame.cpp
          endgame_search.cpp
          ordering.cpp
          packing.cpp
          prover.cpp
          solver.cpp
          table.cpp)
