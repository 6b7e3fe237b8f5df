cathedral_library(USES base HOT areas.cpp placements.cpp position.cpp)
