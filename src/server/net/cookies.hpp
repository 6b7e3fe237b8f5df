// Where a request carries a player's token.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cathedral::server {

// From a Cookie header. Of several with that name, browsers send first the one with the longest path.
std::string_view cookie_named(std::string_view name, std::string_view header);

// From an Authorization header. Another scheme, such as a proxy's Basic, is none of our business.
std::optional<std::string_view> bearer_token(std::string_view header);

// For a Set-Cookie header. An empty value removes the cookie.
std::string cookie_setting(std::string_view name, std::string_view value, bool secure);

}  // namespace cathedral::server
