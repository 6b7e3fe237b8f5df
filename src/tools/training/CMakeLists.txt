cathedral_library(USES tools/jobs)
# JSON is slow to compile at -O3.
set_source_files_properties(self_play_shard.cpp PROPERTIES COMPILE_OPTIONS -O1)
