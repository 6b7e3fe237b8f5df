find_package(Boost 1.74 REQUIRED)

set(CATHEDRAL_WEB_APP ${PROJECT_SOURCE_DIR}/web/dist CACHE PATH "The built web app, which need not exist")

# Runs at every build, because the app's file names change with their content.
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded)
add_custom_target(
  cathedral_embed_app
  COMMAND ${CMAKE_COMMAND} -DAPP=${CATHEDRAL_WEB_APP} -DOUT=${embedded} -P
          ${CMAKE_CURRENT_SOURCE_DIR}/embed_assets.cmake
  BYPRODUCTS ${embedded}/assets.cpp
  COMMENT "Embedding the web app"
  VERBATIM)

cathedral_library(server server.cpp site.cpp ${embedded}/assets.cpp)
add_dependencies(cathedral_server cathedral_embed_app)
target_link_libraries(cathedral_server PUBLIC cathedral_rules PRIVATE Boost::headers Threads::Threads)
# Beast takes far longer to compile at -O3, and the time goes to the kernel anyway.
set_source_files_properties(server.cpp PROPERTIES COMPILE_OPTIONS -O1)
