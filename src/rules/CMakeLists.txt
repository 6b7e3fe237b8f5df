cathedral_library(USES base HOT areas.cpp perft.cpp placements.cpp position.cpp random_move.cpp)
