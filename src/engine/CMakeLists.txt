cathedral_library(
  engine
  book/advice.cpp
  book/book.cpp
  book/book_file.cpp
  book/findings.cpp
  book/frame.cpp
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
  search/workspace.cpp)
target_link_libraries(cathedral_engine PUBLIC cathedral_rules)
add_subdirectory(solver)

# Defines a function of embedded.hpp.
function(embed name file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
  configure_file(embedded.cpp.in ${source} @ONLY)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(cathedral_engine PRIVATE ${source})
endfunction()

embed(weights network/weights.bin)
if(EMSCRIPTEN)
  # A lookup is instant however it is compiled, and the first load has little room.
  file(GLOB book_sources book/*.cpp)
  set_source_files_properties(${book_sources} PROPERTIES COMPILE_OPTIONS -Oz)
else()
  embed(book book/book.bin)
endif()
