find_package(nlohmann_json 3 REQUIRED)

set(match_sources
    match/bot.cpp
    match/child_process.cpp
    match/gtp_client.cpp
    match/opening.cpp
    match/referee.cpp
    match/report.cpp
    match/results_folder.cpp
    match/series.cpp
    match/statistics.cpp)
# The referee spends its time waiting for bots, and JSON is slow to compile at -O3.
set_source_files_properties(${match_sources} PROPERTIES COMPILE_OPTIONS -O1)

cathedral_library(lab ${match_sources})
target_link_libraries(cathedral_lab PUBLIC cathedral_engine cathedral_notation Threads::Threads)
target_link_libraries(cathedral_lab PRIVATE nlohmann_json::nlohmann_json)
add_subdirectory(puzzles)
add_subdirectory(training)
