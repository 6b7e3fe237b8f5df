cathedral_library(USES prover)
