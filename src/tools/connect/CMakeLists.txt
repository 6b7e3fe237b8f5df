find_package(Boost 1.74 REQUIRED)
# Archives come first, so that the program can be one file that needs nothing else.
find_library(SSL_LIBRARY NAMES libssl.a ssl REQUIRED)
find_library(CRYPTO_LIBRARY NAMES libcrypto.a crypto REQUIRED)
find_path(OPENSSL_HEADERS openssl/ssl.h REQUIRED)

# Some systems' libcrypto.a leaves compression to other archives. The linker takes nothing that is not needed.
set(compression "")
foreach(name z zstd jitterentropy)
  find_library(${name}_ARCHIVE NAMES lib${name}.a)
  if(${name}_ARCHIVE)
    list(APPEND compression ${${name}_ARCHIVE})
  endif()
endforeach()

cathedral_library(PLAIN USES tools/arena)
target_include_directories(cathedral_connect SYSTEM PRIVATE ${OPENSSL_HEADERS})
target_link_libraries(cathedral_connect PRIVATE Boost::headers ${SSL_LIBRARY} ${CRYPTO_LIBRARY} ${compression}
                                                Threads::Threads ${CMAKE_DL_LIBS})
# It sends a few messages a second, and optimising Beast would double the time to compile it.
target_compile_options(cathedral_connect PRIVATE -O0)
