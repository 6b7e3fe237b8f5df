# The rules, the notation and the engine as other projects see them, by find_package or by FetchContent.
include(CMakePackageConfigHelpers)

# The public headers, with those of src/ that they need. The copies include each other by cathedral/detail/, so that
# no folder called rules or engine lands on a user's include path.
set(headers ${PROJECT_BINARY_DIR}/include)
set(waiting cathedral/engine.hpp cathedral/notation.hpp cathedral/rules.hpp)
set(copied "")
list(JOIN core_folders | any_folder)
while(waiting)
  list(POP_FRONT waiting header)
  if(header IN_LIST copied)
    continue()
  endif()
  list(APPEND copied ${header})
  string(REPLACE include/cathedral/detail src source include/${header})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${PROJECT_SOURCE_DIR}/${source} text)
  string(REGEX REPLACE "#include \"(${any_folder})/" "#include \"cathedral/detail/\\1/" text "${text}")
  file(CONFIGURE OUTPUT ${headers}/${header} CONTENT "@text@" @ONLY)
  string(REGEX MATCHALL "cathedral/detail/[a-z_/]+\\.hpp" needed "${text}")
  list(APPEND waiting ${needed})
endwhile()

# The public target cathedral::PART, which brings in that folder and all that it uses.
function(publish part folder)
  add_library(cathedral_public_${part} INTERFACE)
  add_library(cathedral::${part} ALIAS cathedral_public_${part})
  set_target_properties(cathedral_public_${part} PROPERTIES EXPORT_NAME ${part})
  target_link_libraries(cathedral_public_${part} INTERFACE cathedral_${folder})
  target_compile_features(cathedral_public_${part} INTERFACE cxx_std_20)
  target_include_directories(cathedral_public_${part} SYSTEM
                             INTERFACE $<BUILD_INTERFACE:${headers}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

publish(rules rules)
publish(notation records)
publish(engine engine)

if(NOT CATHEDRAL_INSTALL)
  return()
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cathedral)
write_basic_package_version_file(cathedral-config-version.cmake COMPATIBILITY SameMajorVersion)
foreach(name IN LISTS core_folders ITEMS public_rules public_notation public_engine)
  install(TARGETS cathedral_${name} EXPORT cathedral-targets)
endforeach()
install(EXPORT cathedral-targets NAMESPACE cathedral:: DESTINATION ${package_folder})
install(FILES cmake/cathedral-config.cmake ${PROJECT_BINARY_DIR}/cathedral-config-version.cmake
        DESTINATION ${package_folder})
foreach(header IN LISTS copied)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${headers}/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${folder})
endforeach()
