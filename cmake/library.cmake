# The rules, the notation and the engine as other projects see them, by find_package or by FetchContent.
include(CMakePackageConfigHelpers)

# The public headers, with those of src/ that they need. The copies include each other by cathedral/detail/, so that
# no folder called rules or engine lands on a user's include path.
set(headers ${PROJECT_BINARY_DIR}/include)
set(waiting cathedral/engine.hpp cathedral/notation.hpp cathedral/rules.hpp)
set(copied "")
while(waiting)
  list(POP_FRONT waiting header)
  if(header IN_LIST copied)
    continue()
  endif()
  list(APPEND copied ${header})
  string(REPLACE include/cathedral/detail src source include/${header})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${PROJECT_SOURCE_DIR}/${source} text)
  string(REGEX REPLACE "#include \"(rules|notation|engine)/" "#include \"cathedral/detail/\\1/" text "${text}")
  file(CONFIGURE OUTPUT ${headers}/${header} CONTENT "@text@" @ONLY)
  string(REGEX MATCHALL "cathedral/detail/[a-z_/]+\\.hpp" needed "${text}")
  list(APPEND waiting ${needed})
endwhile()

foreach(part rules notation engine)
  add_library(cathedral::${part} ALIAS cathedral_${part})
  set_target_properties(cathedral_${part} PROPERTIES EXPORT_NAME ${part})
  target_compile_features(cathedral_${part} PUBLIC cxx_std_20)
  target_include_directories(cathedral_${part} SYSTEM INTERFACE $<BUILD_INTERFACE:${headers}>
                                                                $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

if(NOT CATHEDRAL_INSTALL)
  return()
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cathedral)
write_basic_package_version_file(cathedral-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS cathedral_rules cathedral_notation cathedral_engine EXPORT cathedral-targets)
install(EXPORT cathedral-targets NAMESPACE cathedral:: DESTINATION ${package_folder})
install(FILES cmake/cathedral-config.cmake ${PROJECT_BINARY_DIR}/cathedral-config-version.cmake
        DESTINATION ${package_folder})
foreach(header IN LISTS copied)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${headers}/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${folder})
endforeach()
