cathedral_library(SMALL)
