cmake_minimum_required(VERSION 3.22)
project(
  cathedral
  VERSION 0.1.0
  DESCRIPTION "The board game Cathedral: rules, engine, program and web app"
  LANGUAGES CXX)

option(CATHEDRAL_DISPATCH "On x86-64, build the searches for several instruction sets, and choose one at run time" ON)
option(CATHEDRAL_FUZZ "Build the fuzzer, which needs Clang" OFF)
option(CATHEDRAL_INSTALL "Make the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(CATHEDRAL_NATIVE "Tune for this machine; the result may not run on others" OFF)
# Inside another project, only the libraries are built, and they need nothing but the compiler.
option(CATHEDRAL_PROGRAM "Build the program, which needs CLI11 and Boost, and not just the libraries" ${PROJECT_IS_TOP_LEVEL})
option(CATHEDRAL_PYTHON "Build only the Python module, as pip does" OFF)
option(CATHEDRAL_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(CATHEDRAL_TESTS "Build the tests" OFF)
option(CATHEDRAL_UNITY "Compile sources in batches, which reads the libraries' headers far less often" ON)
option(CATHEDRAL_WEB "Build the web app for the program, which needs Emscripten and Node.js" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CATHEDRAL_SANITIZE)
  set(CMAKE_BUILD_TYPE Release)
endif()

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
if(CATHEDRAL_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(EMSCRIPTEN)
  # Every browser with SIMD has WebAssembly's own exceptions, which take less code than JavaScript's.
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
  # Emscripten 3.1 forbids inlining wherever it sees -Oz, which makes the code both larger and far slower.
  add_compile_options(-sINLINING_LIMIT=0)
  # For a smaller download. The HOT sources stay out of it, which keeps their speed.
  add_compile_options($<$<CONFIG:Release>:-flto>)
  add_link_options($<$<CONFIG:Release>:-flto>)
endif()
if(CATHEDRAL_PYTHON)
  # Hidden functions can be inlined, though they go into a shared library.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
endif()

add_compile_definitions(CATHEDRAL_VERSION="${PROJECT_VERSION}")
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
endif()

# The folders, in order of dependency. These need only the compiler.
include(cmake/dispatch.cmake)
include(cmake/folders.cmake)
set(core_folders base rules text notation records solver network engine)
foreach(folder IN LISTS core_folders)
  add_subdirectory(src/${folder})
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(bindings/wasm)
  return()
endif()

if(CATHEDRAL_PYTHON)
  foreach(folder prover os display rl gtp)
    add_subdirectory(src/${folder} EXCLUDE_FROM_ALL)
  endforeach()
  add_subdirectory(bindings/python)
  return()
endif()

add_subdirectory(src/prover EXCLUDE_FROM_ALL)
include(GNUInstallDirs)
include(cmake/library.cmake)
if(CATHEDRAL_PROGRAM)
  find_package(nlohmann_json 3 REQUIRED)
  foreach(folder os json display gtp tools/jobs tools/arena tools/tournament tools/book tools/puzzles tools/training
                 tools/costs tools/proof tools/connect server cli)
    add_subdirectory(src/${folder})
  endforeach()
  add_subdirectory(src/rl EXCLUDE_FROM_ALL) # Only Python uses it. Here it is for the linter and the editor.
  if(CATHEDRAL_INSTALL)
    include(cmake/packaging.cmake)
  endif()
endif()

if(CATHEDRAL_FUZZ)
  add_subdirectory(tests/fuzz/libfuzzer)
endif()

if(CATHEDRAL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
