find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

# Everything but main(), so that tests can link it.
cathedral_library(
  cli
  analysis_report.cpp
  analyze.cpp
  backup.cpp
  bench.cpp
  book.cpp
  bulletin.cpp
  commands.cpp
  completion.cpp
  convert.cpp
  engine_flags.cpp
  flags.cpp
  game_flags.cpp
  gtp.cpp
  gtp/clock.cpp
  gtp/protocol.cpp
  gtp/session.cpp
  gtp/time_budget.cpp
  interrupt.cpp
  manual.cpp
  match.cpp
  numbers.cpp
  openings.cpp
  openings_report.cpp
  perft.cpp
  play.cpp
  play/dialogue.cpp
  play/game.cpp
  play/move_entry.cpp
  play/narration.cpp
  play/saved_game.cpp
  play/screen.cpp
  pool_flags.cpp
  puzzles.cpp
  records/annotation.cpp
  records/files.cpp
  records/record_flags.cpp
  records/telling.cpp
  render.cpp
  replay.cpp
  review.cpp
  serve.cpp
  shard.cpp
  site.cpp
  solve.cpp
  train.cpp
  view/board_view.cpp
  view/canvas.cpp
  view/piece_turns.cpp
  view/supply_view.cpp
  view/svg_picture.cpp
  view/terminal.cpp)
target_link_libraries(cathedral_cli PUBLIC cathedral_engine cathedral_notation Threads::Threads)
target_link_libraries(cathedral_cli PRIVATE cathedral_lab cathedral_server nlohmann_json::nlohmann_json)
# JSON is slow to compile at -O3, and only the benchmark has a loop that matters.
target_compile_options(cathedral_cli PRIVATE -O1)
set_source_files_properties(bench.cpp PROPERTIES COMPILE_OPTIONS -O3)
target_compile_definitions(cathedral_cli PUBLIC CATHEDRAL_VERSION="${PROJECT_VERSION}")

add_executable(cathedral main.cpp)
target_link_libraries(cathedral PRIVATE cathedral_cli CLI11::CLI11)
set_target_properties(cathedral PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# CLI11 takes twice as long to compile at -O3, and runs once.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)

# Loading shared libraries takes longer than a small perft or solve does.
if(NOT CATHEDRAL_SANITIZE)
  include(CheckCXXSourceRuns)
  include(CheckLinkerFlag)
  set(CMAKE_REQUIRED_LIBRARIES -static Threads::Threads)
  check_cxx_source_runs("#include <thread>\nint main() { std::thread([] {}).join(); }" CATHEDRAL_STATIC_WORKS)
  unset(CMAKE_REQUIRED_LIBRARIES)
  if(CATHEDRAL_STATIC_WORKS)
    target_link_options(cathedral PRIVATE -static)
    # SQLite needs dlopen only for extensions, which are switched off, and a static dlopen draws a warning.
    target_link_options(cathedral PRIVATE "LINKER:--wrap=dlopen,--defsym=__wrap_dlopen=abort")
  else()
    check_linker_flag(CXX "-static-libstdc++;-static-libgcc" CATHEDRAL_STATIC_RUNTIME_WORKS)
    if(CATHEDRAL_STATIC_RUNTIME_WORKS)
      target_link_options(cathedral PRIVATE -static-libstdc++ -static-libgcc)
    endif()
  endif()
endif()
