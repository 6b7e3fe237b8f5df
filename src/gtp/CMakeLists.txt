cathedral_library(PLAIN USES engine json os records)
