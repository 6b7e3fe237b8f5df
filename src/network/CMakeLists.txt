cathedral_library(USES rules HOT evaluator.cpp features.cpp move_features.cpp)
cathedral_embed(cathedral_network weights)
