cathedral_library(PLAIN USES gtp tools/jobs)
