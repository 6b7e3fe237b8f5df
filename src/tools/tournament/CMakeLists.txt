cathedral_library(PLAIN USES tools/arena)
