# The core as an ES module, which the web app imports from web/wasm/.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cathedral_wasm ${sources})
target_include_directories(cathedral_wasm PRIVATE ${PROJECT_SOURCE_DIR}/bindings)
target_link_libraries(cathedral_wasm PRIVATE cathedral_engine cathedral_records)
# The time goes in the libraries, so the bridge is built for a small download.
target_compile_options(cathedral_wasm PRIVATE $<$<CONFIG:Release>:-Oz>)
set_target_properties(cathedral_wasm PROPERTIES OUTPUT_NAME cathedral RUNTIME_OUTPUT_DIRECTORY
                                                                      ${PROJECT_SOURCE_DIR}/web/wasm)
configure_file(${PROJECT_SOURCE_DIR}/data/book.bin ${PROJECT_SOURCE_DIR}/web/wasm/book.bin COPYONLY)
target_link_options(
  cathedral_wasm
  PRIVATE
  --bind
  --no-entry
  -sMODULARIZE=1
  -sEXPORT_ES6=1
  -sENVIRONMENT=web,worker
  -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH=1
  -sTOTAL_STACK=5MB # Later versions of Emscripten default to 64 KB, too little for a deep search.
  -sDYNAMIC_EXECUTION=0 # The server's content security policy forbids eval.
)
