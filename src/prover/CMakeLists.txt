cathedral_library(USES network solver HOT cost_features.cpp guide.cpp precedents.cpp relaxed_game.cpp
                                        relaxed_search.cpp replies.cpp)
cathedral_embed(cathedral_prover costs)
