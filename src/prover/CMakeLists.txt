cathedral_library(USES network solver)
