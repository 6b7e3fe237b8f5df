// What a player may be called.
#pragma once

#include <optional>
#include <string_view>

#include "base/problem.hpp"

namespace cathedral::server {

// It must be valid UTF-8. The empty name is fine.
std::optional<Problem> fault_in_name(std::string_view name);

}  // namespace cathedral::server
