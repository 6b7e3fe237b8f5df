#pragma once

#include <string>
#include <string_view>

namespace cathedral::server {

// "Firefox, Android", from a User-Agent header. It holds only names that we know, and so may be empty.
std::string device_label(std::string_view user_agent);

}  // namespace cathedral::server
