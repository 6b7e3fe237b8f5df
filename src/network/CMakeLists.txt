cathedral_library(USES rules)
cathedral_embed(cathedral_network weights)
