#include "server/net/cookies.hpp"

#include "base/strings.hpp"

namespace cathedral::server {

std::string_view cookie_named(std::string_view name, std::string_view header) {
    for (const std::string_view cookie : split(header, ';'))
        if (cookie.starts_with(name) && cookie.substr(name.size()).starts_with('='))
            return cookie.substr(name.size() + 1);
    return {};
}

std::optional<std::string_view> bearer_token(std::string_view header) {
    const std::string_view scheme = header.substr(0, header.find(' '));
    if (lower_case(scheme) != "bearer") return std::nullopt;
    return trim(header.substr(scheme.size()));
}

// With no Path, it belongs to the folder of the request's address. That is /api, under whatever path a proxy adds.
std::string cookie_setting(std::string_view name, std::string_view value, bool secure) {
    constexpr int longest_life_seconds = 400 * 24 * 3600;  // that browsers allow
    return std::string(name) + "=" + std::string(value) +
           "; Max-Age=" + std::to_string(value.empty() ? 0 : longest_life_seconds) + "; HttpOnly; SameSite=Strict" +
           (secure ? "; Secure" : "");
}

}  // namespace cathedral::server
