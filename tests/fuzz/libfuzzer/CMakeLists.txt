find_package(nlohmann_json 3 REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)

# Just the parsers' own sources, because the whole program takes minutes to compile under the sanitizers.
set(sources
    gtp/clock.cpp
    gtp/protocol.cpp
    gtp/session.cpp
    gtp/time_budget.cpp
    os/files.cpp
    server/game/clocks.cpp
    server/game/game.cpp
    server/game/referee.cpp
    server/protocol/messages.cpp
    server/protocol/requests.cpp
    server/secrets.cpp)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/src/)
add_executable(cathedral_fuzz entry.cpp ../parsers.cpp ${sources})
target_include_directories(cathedral_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(cathedral_fuzz PRIVATE CATHEDRAL_FUZZ_SEEDS="${PROJECT_SOURCE_DIR}/tests/fuzz/seeds")
target_link_libraries(cathedral_fuzz PRIVATE cathedral_engine cathedral_records nlohmann_json::nlohmann_json
                                             ${SODIUM_LIBRARY})
target_link_options(cathedral_fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(cathedral_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
