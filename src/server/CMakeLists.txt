find_package(Boost 1.74 REQUIRED)
# Archives come first, so that the program can be one file that needs nothing else.
find_library(SQLITECPP_LIBRARY NAMES libSQLiteCpp.a SQLiteCpp REQUIRED)
find_library(SQLITE_LIBRARY NAMES libsqlite3.a sqlite3 REQUIRED)
find_library(SODIUM_LIBRARY NAMES libsodium.a sodium REQUIRED)
find_path(SQLITECPP_HEADERS SQLiteCpp/SQLiteCpp.h REQUIRED)
find_path(SODIUM_HEADERS sodium.h REQUIRED)

set(CATHEDRAL_WEB_APP ${PROJECT_SOURCE_DIR}/web/dist CACHE PATH "The built web app, which need not exist")

# Runs at every build, because the app's file names change with their content.
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded)
add_custom_target(
  cathedral_embed_app
  COMMAND ${CMAKE_COMMAND} -DAPP=${CATHEDRAL_WEB_APP} -DOUT=${embedded} -P
          ${CMAKE_CURRENT_SOURCE_DIR}/net/embed_assets.cmake
  BYPRODUCTS ${embedded}/assets.cpp
  COMMENT "Embedding the web app"
  VERBATIM)
if(CATHEDRAL_WEB)
  add_custom_target(
    cathedral_web_app
    COMMAND ${CMAKE_COMMAND} -E env --unset=MAKEFLAGS --unset=MAKELEVEL CATHEDRAL_INSTALL_NOTHING=1
            ${PROJECT_SOURCE_DIR}/scripts/build --web-only
    COMMENT "Building the web app; -DCATHEDRAL_WEB=OFF does without it"
    USES_TERMINAL VERBATIM)
  add_dependencies(cathedral_embed_app cathedral_web_app)
endif()

cathedral_library(PLAIN USES engine json notation os records)
target_sources(cathedral_server PRIVATE ${embedded}/assets.cpp)
# One batch for the sources that read Boost.Beast, and one for the others.
set_target_properties(cathedral_server PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources cathedral_server SOURCES)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP services)
list(FILTER sources INCLUDE REGEX /server/net/)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP net)
set_source_files_properties(${embedded}/assets.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(cathedral_server cathedral_embed_app)
target_include_directories(cathedral_server SYSTEM PUBLIC ${SQLITECPP_HEADERS} PRIVATE ${SODIUM_HEADERS})
target_link_libraries(cathedral_server PRIVATE Boost::headers nlohmann_json::nlohmann_json ${SQLITECPP_LIBRARY}
                                               ${SQLITE_LIBRARY} ${SODIUM_LIBRARY} Threads::Threads ${CMAKE_DL_LIBS} m)
