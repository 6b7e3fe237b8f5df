#pragma once

#include <string_view>

namespace cathedral {

inline constexpr std::string_view program_version = CATHEDRAL_VERSION;

}  // namespace cathedral
