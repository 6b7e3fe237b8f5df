find_library(SODIUM_LIBRARY NAMES libsodium.a sodium REQUIRED)
find_path(SODIUM_HEADERS sodium.h REQUIRED)

cathedral_library(PLAIN USES gtp tools/jobs EXTERNAL ${SODIUM_LIBRARY})
target_include_directories(cathedral_arena SYSTEM PRIVATE ${SODIUM_HEADERS})
