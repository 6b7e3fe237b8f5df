#include "tools/connect/address.hpp"

#include <arpa/inet.h>

#include <algorithm>

#include "base/input_error.hpp"
#include "base/strings.hpp"

namespace cathedral::connect {

namespace {

int usual_port(bool is_secure) { return is_secure ? 443 : 80; }

// Letters, digits and those signs. Nothing else may reach a request's header.
bool is_made_of(std::string_view text, std::string_view signs) {
    return std::all_of(text.begin(), text.end(), [signs](char letter) {
        return is_letter(letter) || is_digit(letter) || signs.find(letter) != std::string_view::npos;
    });
}

bool read_authority(std::string_view text, Address& address) {
    address.port = usual_port(address.is_secure);
    if (const std::size_t colon = text.rfind(':'); colon != std::string_view::npos && !text.ends_with(']')) {
        address.port = parse_int(text.substr(colon + 1)).value_or(0);
        text = text.substr(0, colon);
    }
    const bool is_ipv6 = text.starts_with('[') && text.ends_with(']');
    address.host = lower_case(is_ipv6 ? text.substr(1, text.size() - 2) : text);
    return address.port >= 1 && address.port <= 65535 && !address.host.empty() &&
           (is_ipv6 ? is_ip_address(address.host) : is_made_of(address.host, ".-_"));
}

std::string app_path(std::string path) {
    if (!path.ends_with('/')) path += '/';
    for (const std::string_view file : {"/api/socket/", "/index.html/"})
        if (path.ends_with(file)) path.resize(path.size() - file.size() + 1);
    return path;
}

std::string tournament_in(std::string_view query) {
    constexpr std::string_view key = "tournament=";
    for (const std::string_view field : split(query, '&'))
        if (field.starts_with(key)) return std::string(field.substr(key.size()));
    return "";
}

}  // namespace

std::string Address::authority() const {
    const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
    return port == usual_port(is_secure) ? name : name + ":" + std::to_string(port);
}

std::string Address::url() const { return (is_secure ? "https://" : "http://") + authority() + path; }

bool Address::is_this_machine() const {
    return host == "localhost" || host == "::1" || (host.starts_with("127.") && is_ip_address(host));
}

Address parse_address(std::string_view url) {
    const auto unreadable = [url] {
        return InputError(quote(url) + " is not an address such as https://play.example.org or http://localhost:8420");
    };
    const std::size_t scheme_size = url.find("://");
    if (scheme_size == std::string_view::npos) throw unreadable();
    const std::string scheme = lower_case(url.substr(0, scheme_size));
    Address address{.is_secure = scheme == "https" || scheme == "wss"};
    if (!address.is_secure && scheme != "http" && scheme != "ws") throw unreadable();

    std::string_view rest = url.substr(scheme_size + 3);
    rest = rest.substr(0, rest.find('#'));
    if (const std::size_t query = rest.find('?'); query != std::string_view::npos) {
        address.tournament = tournament_in(rest.substr(query + 1));
        rest = rest.substr(0, query);
    }
    const std::string_view authority = rest.substr(0, rest.find('/'));
    address.path = app_path(std::string(rest.substr(authority.size())));
    if (!read_authority(authority, address) || !is_made_of(address.path, "/.-_~%+@")) throw unreadable();
    return address;
}

bool is_ip_address(const std::string& host) {
    in6_addr bytes{};
    return inet_pton(AF_INET, host.c_str(), &bytes) == 1 || inet_pton(AF_INET6, host.c_str(), &bytes) == 1;
}

}  // namespace cathedral::connect
