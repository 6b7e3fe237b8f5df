// What a player may be called.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cathedral::server {

// What is wrong with it, as in "has a control character". It must be valid UTF-8. The empty name is fine.
std::optional<std::string> fault_in_name(std::string_view name);

}  // namespace cathedral::server
