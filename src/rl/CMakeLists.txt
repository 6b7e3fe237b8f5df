cathedral_library(USES engine notation)
