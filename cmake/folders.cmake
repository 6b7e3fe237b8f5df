# Each folder of src/ is one library, made of every source in it. Includes are written from src/.
include_directories(src)

# cathedral_library([SMALL | PLAIN] USES folder... [EXTERNAL target...] [HOT source...])
#   USES      the folders that it may include, with those that they use. scripts/lint holds it to that.
#   SMALL     it handles text, so it is built for a small download and a short build
#   PLAIN     it mostly waits for others, and its JSON is slow to compile at -O3
#   HOT       the sources where a search spends its time. They are built for each instruction set, and the browser gets
#             the others built for a small download
function(cathedral_library)
  cmake_parse_arguments(PARSE_ARGV 0 given "SMALL;PLAIN" "" "USES;EXTERNAL;HOT")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX /main.cpp$)
  list(TRANSFORM given_USES REPLACE "^(.*/)?([^/]+)$" "cathedral_\\2")
  if(NOT sources)
    add_library(cathedral_${folder} INTERFACE)
    target_link_libraries(cathedral_${folder} INTERFACE ${given_USES} ${given_EXTERNAL})
    return()
  endif()
  add_library(cathedral_${folder} STATIC ${sources})
  target_link_libraries(cathedral_${folder} PUBLIC ${given_USES} ${given_EXTERNAL})
  if(given_HOT AND EMSCRIPTEN)
    target_compile_options(cathedral_${folder} PRIVATE $<$<CONFIG:Release>:-Oz>)
    set_source_files_properties(${given_HOT} PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;-fno-lto")
  elseif(given_SMALL)
    target_compile_options(cathedral_${folder} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O2>>)
  elseif(given_PLAIN)
    target_compile_options(cathedral_${folder} PRIVATE -O1)
  endif()
  if(given_HOT AND dispatches)
    dispatch_sources(cathedral_${folder} ${given_HOT})
  endif()
endfunction()

# Puts data/NAME.bin into the library, as cathedral::embedded::NAME().
function(cathedral_embed library name)
  set(file data/${name}.bin)
  set(path ${PROJECT_SOURCE_DIR}/${file})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in ${source} @ONLY)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${library} PRIVATE ${source})
endfunction()
