# The module cathedral._core, which pip builds by way of pyproject.toml.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS NB_DOMAIN cathedral ${sources})
target_link_libraries(_core PRIVATE cathedral_gtp cathedral_prover cathedral_rl)
# nanobind compiles far sooner as its own single source, and its warnings are not ours to mend.
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF SOURCES ${NB_DIR}/src/nb_combined.cpp)
target_compile_options(nanobind-static PRIVATE -w -O2)

install(TARGETS _core LIBRARY DESTINATION cathedral)
