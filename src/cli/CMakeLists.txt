find_package(CLI11 2.1 REQUIRED)

# Everything but main(), so that tests can link it.
cathedral_library(PLAIN USES server tools/arena tools/book tools/puzzles tools/training)
# Only the benchmark has a loop that matters.
set_source_files_properties(commands/bench.cpp PROPERTIES COMPILE_OPTIONS -O3)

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
