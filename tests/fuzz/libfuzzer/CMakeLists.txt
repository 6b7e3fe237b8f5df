find_package(Boost 1.74 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)

# Just the parsers' own folders, because the whole program takes minutes to compile under the sanitizers.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/gtp/*.cpp ${PROJECT_SOURCE_DIR}/src/os/*.cpp
     ${PROJECT_SOURCE_DIR}/src/server/game/*.cpp ${PROJECT_SOURCE_DIR}/src/server/protocol/*.cpp)
list(FILTER sources EXCLUDE REGEX /tournament_messages.cpp$)
add_executable(cathedral_fuzz entry.cpp ../parsers.cpp ${sources} ${PROJECT_SOURCE_DIR}/src/display/text_picture.cpp)
target_include_directories(cathedral_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(cathedral_fuzz PRIVATE CATHEDRAL_FUZZ_SEEDS="${PROJECT_SOURCE_DIR}/tests/fuzz/seeds")
target_link_libraries(cathedral_fuzz PRIVATE cathedral_engine cathedral_records nlohmann_json::nlohmann_json
                                             Boost::headers ${SODIUM_LIBRARY})
target_link_options(cathedral_fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(cathedral_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
