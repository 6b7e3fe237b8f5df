#include "server/net/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <cassert>

#include "base/input_error.hpp"
#include "base/strings.hpp"

namespace cathedral::server {

namespace {

std::string format_address(int family, const void* bytes) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(family, bytes, text.data(), text.size());
}

// Some proxies write `192.0.2.1:4711` or `[2001:db8::1]:4711`.
std::string_view without_port(std::string_view hop) {
    if (hop.starts_with('[')) return hop.substr(1, hop.find(']') - 1);
    return hop.find(':') == hop.rfind(':') ? hop.substr(0, hop.find(':')) : hop;
}

}  // namespace

std::string canonical_address(std::string_view text) {
    const std::string address(text.substr(0, text.find('%')));
    in6_addr bytes{};
    if (inet_pton(AF_INET, address.c_str(), &bytes) == 1) return format_address(AF_INET, &bytes);
    if (inet_pton(AF_INET6, address.c_str(), &bytes) != 1) return "";
    return IN6_IS_ADDR_V4MAPPED(&bytes) ? format_address(AF_INET, &bytes.s6_addr[12])
                                        : format_address(AF_INET6, &bytes);
}

bool is_loopback(std::string_view address) {
    assert(address == canonical_address(address));
    return address.starts_with("127.") || address == "::1";
}

bool is_listed(std::span<const std::string> list, std::string_view entry) {
    return std::find(list.begin(), list.end(), entry) != list.end();
}

std::string network_of(const std::string& address) {
    in6_addr bytes{};
    if (inet_pton(AF_INET6, address.c_str(), &bytes) != 1) return address;
    std::fill_n(&bytes.s6_addr[8], 8, 0);
    return format_address(AF_INET6, &bytes) + "/64";
}

std::string client_address(const std::string& peer, std::string_view forwarded_for,
                           std::span<const std::string> proxies) {
    std::string address = peer;
    for (auto hops = split(forwarded_for, ','); !hops.empty() && is_listed(proxies, address); hops.pop_back()) {
        std::string hop = canonical_address(without_port(hops.back()));
        if (hop.empty()) break;
        address = std::move(hop);
    }
    return address;
}

std::string origin_of(std::string_view url) {
    const std::string text = lower_case(url);
    const bool secure = text.starts_with("https://");
    const std::size_t host = secure ? 8 : 7;
    std::string origin = text.substr(0, text.find('/', host));
    if ((!secure && !text.starts_with("http://")) || origin.size() == host ||
        text.find_first_of(" ?#@") != std::string::npos)
        throw InputError(quote(url) + " is not an address such as https://play.example.org");
    if (origin.ends_with(secure ? ":443" : ":80")) origin.erase(origin.rfind(':'));
    return origin;
}

bool is_same_origin(std::string_view origin, std::string_view host) {
    const std::string page = lower_case(origin);
    return page == "http://" + lower_case(host) || page == "https://" + lower_case(host);
}

bool is_literal_host(std::string_view host) {
    const std::string name = lower_case(without_port(host));
    return name == "localhost" || name.ends_with(".localhost") || !canonical_address(name).empty();
}

std::string url_of(const std::string& address, int port) {
    const bool is_v6 = address.find(':') != std::string::npos;
    return "http://" + (is_v6 ? "[" + address + "]" : address) + ":" + std::to_string(port) + "/";
}

std::vector<std::string> network_addresses() {
    std::vector<std::string> addresses;
    ifaddrs* all = nullptr;
    if (getifaddrs(&all) != 0) return addresses;
    for (const ifaddrs* entry = all; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
        if ((entry->ifa_flags & IFF_RUNNING) == 0 || (entry->ifa_flags & IFF_LOOPBACK) != 0) continue;
        addresses.push_back(format_address(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr));
    }
    freeifaddrs(all);
    return addresses;
}

}  // namespace cathedral::server
