// Who is asking, and from which page.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cathedral::server {

// The one spelling of an IP address, with IPv4 taken out of its IPv6 wrapping. Empty if it isn't one.
std::string canonical_address(std::string_view text);

bool is_loopback(std::string_view address);
bool is_listed(std::span<const std::string> list, std::string_view entry);

// What the limits count by: an IPv4 address, or an IPv6 /64, as one customer has a whole one.
std::string network_of(const std::string& address);

// The nearest hop that isn't one of our proxies. Whatever lies beyond it is only that hop's word.
std::string client_address(const std::string& peer, std::string_view forwarded_for,
                           std::span<const std::string> proxies);

// `https://host[:port]`, as browsers send it, from an address that may go on with a path. Throws InputError.
std::string origin_of(std::string_view url);

// Whether an Origin header names the host that the request was sent to.
bool is_same_origin(std::string_view origin, std::string_view host);

// Whether a Host header is an IP address or localhost, which no stranger's DNS can point at us.
bool is_literal_host(std::string_view host);

std::string url_of(const std::string& address, int port);

// This machine's IPv4 addresses that other devices might reach.
std::vector<std::string> network_addresses();

}  // namespace cathedral::server
