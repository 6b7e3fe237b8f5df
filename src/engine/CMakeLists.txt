cathedral_library(USES network solver HOT search/graph.cpp search/playout.cpp search/walker.cpp)
if(NOT EMSCRIPTEN)
  cathedral_embed(cathedral_engine book)
endif()
