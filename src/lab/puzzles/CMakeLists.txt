target_sources(cathedral_lab PRIVATE difficulty.cpp miner.cpp puzzle_file.cpp solution.cpp themes.cpp)
# JSON is slow to compile at -O3, and is written once.
set_source_files_properties(puzzle_file.cpp TARGET_DIRECTORY cathedral_lab PROPERTIES COMPILE_OPTIONS -O1)
