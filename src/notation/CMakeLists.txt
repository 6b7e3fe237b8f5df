cathedral_library(
  notation
  answers.cpp
  arrangements.cpp
  moves.cpp
  position_string.cpp
  reasons.cpp
  state.cpp
  records/course.cpp
  records/encoding.cpp
  records/list_source.cpp
  records/list_words.cpp
  records/making.cpp
  records/numbering.cpp
  records/properties.cpp
  records/reader.cpp
  records/sgf_source.cpp
  records/sgf_syntax.cpp
  records/source.cpp
  records/tree.cpp
  records/writer.cpp)
target_link_libraries(cathedral_notation PUBLIC cathedral_rules)
# Text needs no more, and this compiles faster and makes the app's download smaller.
target_compile_options(cathedral_notation PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O2>>)
