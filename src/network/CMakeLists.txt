cathedral_library(USES rules HOT evaluator.cpp features.cpp)
cathedral_embed(cathedral_network weights)
