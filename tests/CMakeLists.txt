find_package(GTest REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(test_support STATIC support/agreement.cpp support/random_rounds.cpp support/reference.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC CATHEDRAL_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
                                               CATHEDRAL_SANITIZED=$<BOOL:${CATHEDRAL_SANITIZE}>)
target_link_libraries(test_support PUBLIC cathedral_notation GTest::gmock nlohmann_json::nlohmann_json)

# Each folder is one test program, made of every source in it.
function(cathedral_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(folder STREQUAL tools)
    file(GLOB sources CONFIGURE_DEPENDS tools/*/*.cpp)
  endif()
  add_executable(${folder}_tests ${sources})
  # The code under test is optimised in its own library; optimising the assertions only slows the build.
  target_compile_options(${folder}_tests PRIVATE -O0)
  target_link_libraries(${folder}_tests PRIVATE test_support GTest::gtest_main ${ARGN})
  add_test(NAME ${folder} COMMAND ${folder}_tests --gtest_brief=1)
endfunction()

cathedral_tests(base)
cathedral_tests(rules)
cathedral_tests(text)
cathedral_tests(notation)
cathedral_tests(records cathedral_records rapidcheck)
cathedral_tests(network cathedral_engine)
cathedral_tests(engine cathedral_engine)
cathedral_tests(solver cathedral_solver)
cathedral_tests(prover cathedral_prover)
# Their plain minimax is too slow without.
set_source_files_properties(solver/minimax_test.cpp prover/soundness_test.cpp PROPERTIES COMPILE_OPTIONS -O1)

if(CATHEDRAL_PROGRAM)
  cathedral_tests(gtp cathedral_gtp)
  cathedral_tests(tools cathedral_tournament cathedral_book cathedral_training cathedral_costs cathedral_proof)
  cathedral_tests(cli cathedral_cli)
  cathedral_tests(server cathedral_server)
  cathedral_tests(fuzz cathedral_gtp cathedral_server)
  target_compile_definitions(fuzz_tests PRIVATE CATHEDRAL_FUZZ_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz/seeds")
  add_subdirectory(load)

  # Other builds make use of these. Here they are only for the linter and the editor.
  add_library(built_elsewhere OBJECT EXCLUDE_FROM_ALL fuzz/libfuzzer/entry.cpp install/search/search.cpp prover/exact/at_least.cpp
                                                      ../examples/library_bot/bot.cpp)
  target_link_libraries(built_elsewhere PRIVATE test_support cathedral::engine)
  set_target_properties(built_elsewhere PROPERTIES UNITY_BUILD OFF)

  # Each test_*.py runs the built program as a user would.
  find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
  file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
  foreach(script IN LISTS scripts)
    add_test(NAME ${script} COMMAND Python3::Interpreter -B -m unittest ${script}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${script} PROPERTIES ENVIRONMENT CATHEDRAL=$<TARGET_FILE:cathedral>)
  endforeach()
endif()
