cathedral_library(USES engine prover tools/training)
