cathedral_library(notation answers.cpp arrangements.cpp moves.cpp position_string.cpp reasons.cpp sgf.cpp state.cpp)
target_link_libraries(cathedral_notation PUBLIC cathedral_rules)
