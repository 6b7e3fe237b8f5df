cathedral_library(PLAIN USES engine json notation os)
