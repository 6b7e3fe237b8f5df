cathedral_library(SMALL USES notation)
# Elsewhere iconv is part of the C library.
if(APPLE)
  target_link_libraries(cathedral_records PRIVATE iconv)
endif()
# The browser's core leaves this file out, and with it all formats but SGF.
set_source_files_properties(lines.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
