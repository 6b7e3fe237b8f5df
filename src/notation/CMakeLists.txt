cathedral_library(SMALL USES text)
