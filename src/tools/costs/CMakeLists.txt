cathedral_library(USES prover tools/training)
