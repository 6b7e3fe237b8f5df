cmake_minimum_required(VERSION 3.22)
project(search LANGUAGES CXX)

# The example finds or fetches the library, and one build of that serves both programs.
add_subdirectory(../../../examples/library_bot bot)
add_executable(search search.cpp)
target_link_libraries(search PRIVATE cathedral::engine cathedral::notation)
