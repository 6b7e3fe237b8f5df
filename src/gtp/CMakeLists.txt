cathedral_library(PLAIN USES display os records)
