cathedral_library(SMALL USES rules)
