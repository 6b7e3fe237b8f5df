# cmake -DAPP=web/dist -DOUT=folder -P embed_assets.cmake
#
# Writes OUT/assets.cpp, and leaves it alone when no file has changed. The assembler's .incbin takes in megabytes at
# once, where an array of numbers would take the compiler many seconds.
cmake_minimum_required(VERSION 3.22)

set(blobs "")
set(blob_count 0)

# Declares a file's bytes, and sets `result` to the C++ for a view of them.
function(embed file result)
  file(SIZE "${file}" size)
  set(label "cathedral_asset_${blob_count}")
  string(APPEND blobs "asm(\".pushsection \" SECTION R\"asm(\n${label}: .incbin \"${file}\"\n.popsection)asm\");\n"
         "extern const char ${label}[] asm(\"${label}\");\n")
  math(EXPR blob_count "${blob_count} + 1")
  set(blobs "${blobs}" PARENT_SCOPE)
  set(blob_count ${blob_count} PARENT_SCOPE)
  set(${result} "{${label}, ${size}}" PARENT_SCOPE)
endfunction()

set(entries "")
set(archives "")
file(MAKE_DIRECTORY "${OUT}")
file(GLOB_RECURSE paths RELATIVE "${APP}" "${APP}/*")
foreach(path IN LISTS paths)
  file(SHA256 "${APP}/${path}" hash)
  string(SUBSTRING ${hash} 0 16 hash)
  embed("${APP}/${path}" content)
  set(gzipped "{}")
  if(path MATCHES "\\.(css|html|js|json|mjs|svg|txt|wasm|webmanifest)$")
    set(archive "${OUT}/${hash}.gz")
    if(NOT EXISTS "${archive}")
      file(ARCHIVE_CREATE OUTPUT "${archive}.part" PATHS "${APP}/${path}" FORMAT raw COMPRESSION GZip
           COMPRESSION_LEVEL 9)
      file(RENAME "${archive}.part" "${archive}")
    endif()
    list(APPEND archives "${archive}")
    embed("${archive}" gzipped)
  endif()
  string(APPEND entries "        {\"/${path}\", \"${hash}\", ${content}, ${gzipped}},\n")
endforeach()

file(GLOB stale "${OUT}/*.gz")
list(REMOVE_ITEM stale "" ${archives})
if(stale)
  file(REMOVE ${stale})
endif()

file(
  CONFIGURE
  OUTPUT "${OUT}/assets.cpp"
  CONTENT
    [[// Written by embed_assets.cmake.
#include "server/net/assets.hpp"

#if defined(__APPLE__)
#define SECTION "__TEXT,__const"
#else
#define SECTION ".rodata"
#endif

@blobs@
std::vector<cathedral::server::Asset> cathedral::server::embedded_assets() {
    return {
@entries@    };
}
]]
  @ONLY)
