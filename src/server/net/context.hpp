// What every connection shares, and the two kinds of connection.
#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/net/limiter.hpp"
#include "server/net/site.hpp"
#include "server/services/hub.hpp"

namespace cathedral::server {

struct Context {
    const Site& site;
    const Settings& settings;
    Metrics& metrics;
    Hub& hub;
    std::string address;  // on which it listens
    int port = 0;
    bool is_behind_wsl_nat = false;

    // For a browser on this machine.
    std::string local_url() const;

    // Where other devices can reach the server, leaving proxies aside.
    std::vector<std::string> network_urls() const;
};

using HttpRequest = boost::beast::http::request<boost::beast::http::string_body>;

inline std::string_view view_of(boost::beast::string_view text) { return {text.data(), text.size()}; }

// Of all the fields with that name.
inline std::string header_of(const HttpRequest& request, boost::beast::string_view name, char separator = ',') {
    std::string joined;
    for (auto [field, end] = request.equal_range(name); field != end; ++field) {
        if (!joined.empty()) joined += separator;
        joined += view_of(field->value());
    }
    return joined;
}

// Each keeps the connection alive for as long as a read or a write is waiting on it.
void serve_http(boost::asio::ip::tcp::socket socket, ConnectionSlot slot, const Context& context);
void serve_websocket(boost::asio::ip::tcp::socket socket, const HttpRequest& upgrade, ConnectionSlot slot,
                     std::optional<Identity> player, const Context& context);

}  // namespace cathedral::server
