find_package(nlohmann_json 3 REQUIRED)

# These wait for others or write a file once, and JSON is slow to compile at -O3.
add_library(
  cathedral_lab_paperwork OBJECT
  child_process.cpp
  files.cpp
  match/bot.cpp
  match/gtp_client.cpp
  match/match_shard.cpp
  match/opening.cpp
  match/referee.cpp
  match/report.cpp
  match/result_json.cpp
  match/results_folder.cpp
  match/series.cpp
  match/statistics.cpp
  book/grower.cpp
  book/jobs.cpp
  book/pass.cpp
  book/survey.cpp
  puzzles/puzzle_file.cpp
  shards/command_pool.cpp
  shards/shard.cpp
  shards/thread_pool.cpp
  training/self_play_shard.cpp)
target_compile_options(cathedral_lab_paperwork PRIVATE -O1)
target_compile_definitions(cathedral_lab_paperwork PRIVATE CATHEDRAL_VERSION="${PROJECT_VERSION}")
target_link_libraries(cathedral_lab_paperwork PRIVATE cathedral_engine cathedral_notation nlohmann_json::nlohmann_json)

cathedral_library(
  lab
  puzzles/difficulty.cpp
  puzzles/miner.cpp
  puzzles/solution.cpp
  puzzles/themes.cpp
  training/gradient.cpp
  training/learner.cpp
  training/sealed_file.cpp
  training/self_play.cpp
  training/trainer.cpp
  $<TARGET_OBJECTS:cathedral_lab_paperwork>)
target_link_libraries(cathedral_lab PUBLIC cathedral_engine cathedral_notation Threads::Threads)
target_link_libraries(cathedral_lab PRIVATE nlohmann_json::nlohmann_json)
