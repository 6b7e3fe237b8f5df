cmake_minimum_required(VERSION 3.22)
project(
  cathedral
  VERSION 0.1.0
  DESCRIPTION "The board game Cathedral: rules, engine, program and web app"
  LANGUAGES CXX)

option(CATHEDRAL_NATIVE "Tune for this machine; the result may not run on others" OFF)
option(CATHEDRAL_PROGRAM "Build the program, which needs CLI11 and Boost, and not just the libraries" ON)
option(CATHEDRAL_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(CATHEDRAL_TESTS "Build the tests" OFF)
option(CATHEDRAL_UNITY "Compile sources in batches, which reads the libraries' headers far less often" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD ${CATHEDRAL_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 gives this warning for sound string concatenation.
endif()
# Fused multiply-adds round differently, and a level must play the same moves on every machine.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(CATHEDRAL_NATIVE)
  add_compile_options(-march=native)
endif()
if(CATHEDRAL_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fexceptions)
  add_link_options(-fexceptions)
endif()

# Each folder of src/ is one library, and includes are written from src/.
function(cathedral_library name)
  add_library(cathedral_${name} STATIC ${ARGN})
  target_include_directories(cathedral_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
endfunction()

add_subdirectory(src/rules)
add_subdirectory(src/notation)
add_subdirectory(src/engine)

if(EMSCRIPTEN)
  add_subdirectory(src/wasm)
  return()
endif()

find_package(Threads REQUIRED)
if(CATHEDRAL_PROGRAM)
  add_subdirectory(src/lab)
  add_subdirectory(src/server)
  add_subdirectory(src/cli)
endif()

if(CATHEDRAL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
