find_package(CLI11 2.1 REQUIRED)

# Everything but main(), so that tests can link it.
cathedral_library(PLAIN USES server tools/tournament tools/book tools/puzzles tools/training tools/costs tools/proof tools/connect)
# Only the benchmark has a loop that matters.
set_source_files_properties(commands/bench.cpp PROPERTIES COMPILE_OPTIONS -O3)

add_executable(cathedral main.cpp)
target_link_libraries(cathedral PRIVATE cathedral_cli CLI11::CLI11)
set_target_properties(cathedral PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# CLI11 takes twice as long to compile at -O3, and runs once.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)

if(NOT CATHEDRAL_SANITIZE)
  include(${PROJECT_SOURCE_DIR}/cmake/linking.cmake)
  link_as_statically_as_possible(cathedral)
  get_property(is_static GLOBAL PROPERTY CATHEDRAL_IS_STATIC)
  if(is_static)
    target_compile_definitions(cathedral_connect PRIVATE CATHEDRAL_STATIC)
    allow_static_lookups(cathedral cathedral_connect)
  endif()
endif()
