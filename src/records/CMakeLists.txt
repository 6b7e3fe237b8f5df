cathedral_library(SMALL USES notation)
# Elsewhere iconv is part of the C library.
if(APPLE)
  target_link_libraries(cathedral_records PRIVATE iconv)
endif()
