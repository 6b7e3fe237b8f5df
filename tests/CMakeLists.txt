find_package(GTest REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

# Each folder is one test program, made of every source in it.
function(cathedral_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(${folder}_tests PRIVATE CATHEDRAL_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
  target_link_libraries(${folder}_tests PRIVATE cathedral_notation GTest::gmock GTest::gtest_main
                                                nlohmann_json::nlohmann_json ${ARGN})
  add_test(NAME ${folder} COMMAND ${folder}_tests --gtest_brief=1)
endfunction()

cathedral_tests(rules)
cathedral_tests(solver cathedral_engine)
