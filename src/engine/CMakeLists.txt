cathedral_library(USES network solver)
if(EMSCRIPTEN)
  # A lookup is instant however it is compiled, and the first load has little room.
  file(GLOB book_sources book/*.cpp)
  set_source_files_properties(${book_sources} PROPERTIES COMPILE_OPTIONS -Oz)
else()
  cathedral_embed(cathedral_engine book)
endif()
