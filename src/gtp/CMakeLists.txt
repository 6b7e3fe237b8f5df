cathedral_library(PLAIN USES engine os records)
