#pragma once

#include <string_view>

namespace cathedral::cli {

inline constexpr std::string_view program_version = CATHEDRAL_VERSION;

}  // namespace cathedral::cli
