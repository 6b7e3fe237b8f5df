cathedral_library(USES base)
