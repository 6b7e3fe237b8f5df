set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS network/weights.bin)
file(READ network/weights.bin weight_bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," weight_bytes "${weight_bytes}")
configure_file(network/weight_bytes.cpp.in weight_bytes.cpp @ONLY)

cathedral_library(
  engine
  engine.cpp
  levels.cpp
  network/evaluator.cpp
  network/features.cpp
  network/weights.cpp
  review.cpp
  search/graph.cpp
  search/playout.cpp
  search/report.cpp
  search/root_proofs.cpp
  search/search.cpp
  search/tuning.cpp
  search/walker.cpp
  search/workspace.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/weight_bytes.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/weight_bytes.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(cathedral_engine PUBLIC cathedral_rules)
add_subdirectory(solver)
