# Builds a folder's HOT sources once for each instruction set. docs/developing/building.md says how one is chosen.
include(CheckCXXSourceCompiles)

# In the order of src/base/instruction_set.cpp, which must ask the processor for every one of these features.
set(instruction_sets baseline avx2 avx512)
set(avx2_features -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt)
set(baseline_flags "")
# AMD's first processors with AVX2 emulate PDEP slowly, so the sources aren't told that they have it.
set(avx2_flags ${avx2_features} -U__BMI2__)
set(avx512_flags ${avx2_features} -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512vnni -mavx512vbmi -mavx512vbmi2
                 -mavx512vpopcntdq -mavx512bitalg)

# It is no use without optimisation, and sanitizers and profilers add code that runs when the program starts.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
get_directory_property(inherited_flags COMPILE_OPTIONS)
set(all_flags "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}} ${inherited_flags}")
get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
set(dispatches OFF)
if(CATHEDRAL_DISPATCH AND CMAKE_NM AND CMAKE_OBJCOPY
   AND NOT (CATHEDRAL_NATIVE OR CATHEDRAL_SANITIZE OR CATHEDRAL_FUZZ OR EMSCRIPTEN OR is_multi_config)
   AND all_flags MATCHES "-O[1-3s]" AND NOT all_flags MATCHES "-fsanitize|-fprofile|coverage")
  # The user's own flags may have chosen a processor already.
  check_cxx_source_compiles("#if defined(__x86_64__) && defined(__ELF__) && !defined(__AVX2__)\nint main() {}\n#endif"
                            CATHEDRAL_DISPATCH_WORKS)
  set(dispatches ${CATHEDRAL_DISPATCH_WORKS})
endif()

# Replaces those sources of the library with an object for each instruction set, and the entries that choose one.
function(dispatch_sources library)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/dispatch)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE sources)
  set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON)
  list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE includes)
  string(JOIN "" includes ${includes})
  file(CONFIGURE OUTPUT ${folder}/hot.cpp CONTENT "@includes@" @ONLY)

  foreach(set IN LISTS instruction_sets)
    set(copy ${library}_${set})
    add_library(${copy} OBJECT EXCLUDE_FROM_ALL ${folder}/hot.cpp)
    set_target_properties(${copy} PROPERTIES UNITY_BUILD OFF INTERPROCEDURAL_OPTIMIZATION OFF)
    foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES)
      set_property(TARGET ${copy} PROPERTY ${property} $<TARGET_PROPERTY:${library},${property}>)
    endforeach()
    target_compile_options(${copy} PRIVATE ${${set}_flags} -fno-lto
                           $<$<BOOL:$<TARGET_PROPERTY:${library},POSITION_INDEPENDENT_CODE>>:-fPIC>)
    list(APPEND copies ${copy})
    list(APPEND compiled $<TARGET_OBJECTS:${copy}>)
    list(APPEND renamed ${folder}/${set}.o)
  endforeach()

  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/dispatch_objects.cmake)
  add_custom_command(
    OUTPUT ${renamed} ${folder}/entries.cpp
    COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DOBJCOPY=${CMAKE_OBJCOPY} "-DSETS=${instruction_sets}"
            "-DOBJECTS=${compiled}" -DVISIBILITY=${CMAKE_CXX_VISIBILITY_PRESET} -P ${script}
    DEPENDS ${script} ${copies} ${compiled}
    WORKING_DIRECTORY ${folder}
    COMMENT "Joining the instruction sets of ${library}"
    VERBATIM)
  set_source_files_properties(${folder}/entries.cpp PROPERTIES COMPILE_OPTIONS -fno-lto)
  target_sources(${library} PRIVATE ${folder}/entries.cpp ${renamed})
endfunction()
