cathedral_library(PLAIN USES engine notation)
