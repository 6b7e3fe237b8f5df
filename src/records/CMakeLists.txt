cathedral_library(SMALL USES notation)
