cathedral_library(engine engine.cpp levels.cpp)
target_link_libraries(cathedral_engine PUBLIC cathedral_rules)
add_subdirectory(solver)
