// Files that the build puts into the library.
#pragma once

#include <string_view>

namespace cathedral::embedded {

std::string_view weights();

// Not in WebAssembly.
std::string_view book();

}  // namespace cathedral::embedded
