# Installs the program with its manual, and makes packages of all that is installed.
install(TARGETS cathedral)
install(PROGRAMS python/cathedral_dask.py TYPE BIN RENAME cathedral-dask)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN draw.py EXCLUDE PATTERN openings.py EXCLUDE
        PATTERN proofs.py EXCLUDE PATTERN tables.py EXCLUDE
        PATTERN __pycache__ EXCLUDE
        PATTERN build EXCLUDE)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY licenses DESTINATION ${CMAKE_INSTALL_DOCDIR})
# A build without the web app has neither.
install(FILES ${CATHEDRAL_WEB_APP}/licenses.txt ${CATHEDRAL_WEB_APP}/font-licenses.txt
        DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses OPTIONAL)

# The program writes these itself, so they can't disagree with its flags.
function(install_output folder name)
  set(file ${PROJECT_BINARY_DIR}/generated/${name})
  add_custom_command(OUTPUT ${file} COMMAND cathedral ${ARGN} > ${file} DEPENDS cathedral)
  install(FILES ${file} DESTINATION ${folder})
  set(generated ${generated} ${file} PARENT_SCOPE)
endfunction()

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated)
  install_output(${CMAKE_INSTALL_MANDIR}/man6 cathedral.6 manual)
  install_output(${CMAKE_INSTALL_DATADIR}/bash-completion/completions cathedral completion bash)
  install_output(${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d cathedral.fish completion fish)
  # Debian's zsh looks in the first under /usr, and in the second under /usr/local.
  install_output(${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions _cathedral completion zsh)
  install(FILES ${PROJECT_BINARY_DIR}/generated/_cathedral DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  add_custom_target(cathedral_manual ALL DEPENDS ${generated})
endif()

string(TOLOWER cathedral-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
if(CATHEDRAL_NATIVE)
  string(APPEND CPACK_PACKAGE_FILE_NAME -this-processor-only)
endif()
set(CPACK_GENERATOR TGZ)
find_program(DPKG_PROGRAM dpkg)
if(DPKG_PROGRAM)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The Cathedral project")
set(CPACK_PACKAGE_DESCRIPTION "A web app and game server, a terminal game, a strong engine and an exact solver.
Robert P. Moore invented the game. This project is unofficial.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3-distributed)
get_property(is_static GLOBAL PROPERTY CATHEDRAL_IS_STATIC)
if(NOT is_static)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
