cmake_minimum_required(VERSION 3.22)
project(library_bot LANGUAGES CXX)

# An installed copy, or else the repository that -DCATHEDRAL_REPOSITORY=URL names.
if(CATHEDRAL_REPOSITORY)
  set(CATHEDRAL_TAG main CACHE STRING "The branch, tag or commit to fetch")
  include(FetchContent)
  FetchContent_Declare(cathedral GIT_REPOSITORY ${CATHEDRAL_REPOSITORY} GIT_TAG ${CATHEDRAL_TAG})
  FetchContent_MakeAvailable(cathedral)
else()
  find_package(cathedral 0.1 REQUIRED)
endif()

add_executable(library_bot bot.cpp)
target_link_libraries(library_bot PRIVATE cathedral::engine cathedral::notation)
