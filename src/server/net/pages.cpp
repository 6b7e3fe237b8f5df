#include "server/net/pages.hpp"

#include "server/net/addresses.hpp"

namespace cathedral::server {

namespace {

// Not what a proxy passes on, nor a stranger's page whose name resolves to this machine.
bool is_from_this_machine(const HttpRequest& request, const std::string& peer, const Context& context) {
    for (const char* name : {"X-Forwarded-For", "Forwarded", "X-Real-IP"})
        if (request.count(name) > 0) return false;
    const std::string host = header_of(request, "Host");
    return (is_loopback(peer) || peer == context.address) && (host.empty() || is_literal_host(host));
}

Reply metrics_reply(bool from_this_machine, const std::string& client, const Context& context) {
    if (!from_this_machine && !is_listed(context.settings.metrics_readers, client))
        return plain_reply(403, "The metrics are private. The server's operator can share them with --metrics-from.\n");
    return fresh_reply("text/plain; version=0.0.4; charset=utf-8", context.metrics.to_text());
}

Reply info_reply(bool from_this_machine, const Context& context) {
    const Settings& settings = context.settings;
    const bool is_proxied = !settings.origins.empty() || !settings.proxies.empty();
    const bool wsl_nat = context.is_behind_wsl_nat && from_this_machine;
    const bool is_shut_in = is_loopback(context.address) || wsl_nat;
    const auto addresses = !is_proxied && from_this_machine ? context.network_urls() : settings.origins;
    return fresh_reply("application/json", message::info(is_shut_in && !is_proxied, wsl_nat, addresses,
                                                         from_this_machine ? context.local_url() : ""));
}

}  // namespace

Reply page_reply(const HttpRequest& request, const std::string& peer, const std::string& client,
                 const Context& context) {
    const Query query{view_of(request.method_string()), view_of(request.target()), view_of(request["If-None-Match"]),
                      view_of(request["Accept-Encoding"])};
    const std::string_view path = query.method == "GET" || query.method == "HEAD" ? path_of(query.target) : "";
    if (path == "/metrics") return metrics_reply(is_from_this_machine(request, peer, context), client, context);
    if (path == "/api/info") return info_reply(is_from_this_machine(request, peer, context), context);
    if (path == "/api/socket") return plain_reply(400, "This address is for a WebSocket.\n");
    return context.site.answer(query);
}

}  // namespace cathedral::server
