find_package(Boost 1.74 REQUIRED)
find_package(CLI11 2.1 REQUIRED)

# A benchmark, so it is built only when asked for by name.
add_executable(cathedral_load EXCLUDE_FROM_ALL browser.cpp main.cpp measurement.cpp network.cpp player_pair.cpp
                                               server_process.cpp)
target_include_directories(cathedral_load PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(cathedral_load PRIVATE cathedral_notation cathedral_os Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(cathedral_load PRIVATE CATHEDRAL_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_compile_options(cathedral_load PRIVATE -O2)
set_target_properties(cathedral_load PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(cathedral_load cathedral)
