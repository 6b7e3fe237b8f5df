cathedral_library(PLAIN USES base)
