cathedral_library(PLAIN USES tools/jobs prover)
