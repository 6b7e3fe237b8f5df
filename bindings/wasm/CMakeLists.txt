# ES modules, which the web app imports from web/wasm/.
function(cathedral_module target name)
  add_executable(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/bindings)
  target_link_libraries(${target} PRIVATE cathedral_records)
  # The time goes in the libraries, so the bridge is built for a small download.
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Oz>)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/web/wasm)
  target_link_options(
    ${target}
    PRIVATE
    $<$<CONFIG:Release>:-Os> # -Oz would copy memory a byte at a time.
    -sMALLOC=emmalloc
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
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cathedral_module(cathedral_wasm cathedral ${sources})
target_link_libraries(cathedral_wasm PRIVATE cathedral_engine)
configure_file(${PROJECT_SOURCE_DIR}/data/book.bin ${PROJECT_SOURCE_DIR}/web/wasm/book.bin COPYONLY)

# The core reads only SGF. This reads every format, and is fetched when a file needs it.
cathedral_module(cathedral_wasm_reader reader reading.cpp text_decoder.cpp values.cpp)
