#include "server/net/api.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "server/net/addresses.hpp"
#include "server/net/cookies.hpp"
#include "server/players/device_label.hpp"
#include "server/services/players/player_service.hpp"

namespace cathedral::server {

namespace {

// A browser names no origin in a GET to its own site.
bool is_from_https(const HttpRequest& request, const Settings& settings) {
    const std::string origin = lower_case(header_of(request, "Origin"));
    if (!origin.empty()) return origin.starts_with("https://");
    const std::string host = lower_case(header_of(request, "Host"));
    const auto is_named = [&](const std::string& address) {
        return std::any_of(settings.origins.begin(), settings.origins.end(),
                           [&](const std::string& url) { return origin_of(url) == address; });
    };
    return is_named("https://" + host) && !is_named("http://" + host);
}

}  // namespace

bool is_for_services(std::string_view method, std::string_view path) {
    return (method == "GET" || method == "POST") && path.starts_with("/api/") && path != "/api/info";
}

bool allows_origin(const HttpRequest& request, const std::string& peer, const Context& context) {
    const std::string origin = header_of(request, "Origin");
    if (origin.empty()) return true;
    for (const std::string& url : context.settings.origins)
        if (origin_of(url) == lower_case(origin)) return true;
    // A stranger's name that resolves to 127.0.0.1 would otherwise open a private server to that page.
    const std::string host = header_of(request, "Host");
    return is_same_origin(origin, host) &&
           (is_literal_host(host) || is_listed(context.settings.proxies, peer) || !is_loopback(context.address));
}

std::optional<Caller> caller_of(const HttpRequest& request, const Context& context) {
    const auto device_with = [&](std::string_view token) {
        return refuse_on_failure([&] { return find_device(context.hub.club().sql(), token); });
    };
    if (const auto token = bearer_token(view_of(request["Authorization"]))) {
        if (auto device = device_with(*token)) return Caller{std::move(*device), std::nullopt};
        throw Refused(Code::signed_out,
                      Problem("bad-token", "the token is wrong or signed out, or its player is barred"));
    }
    const std::string cookies = header_of(request, "Cookie", ';');
    const std::string token(cookie_named(context.hub.players().cookie_name(), cookies));
    auto device = token.empty() ? std::nullopt : device_with(token);
    return device ? std::optional(Caller{std::move(*device), token}) : std::nullopt;
}

bool offer_to_services(HttpCall& call, const HttpRequest& request, const Context& context) {
    if (context.hub.is_stopping())
        throw Refused(Code::storage, Problem("server-busy", "the server is busy; try again"));
    call.method = view_of(request.method_string());
    call.path = path_of(view_of(request.target()));
    call.body = request.body();
    call.device_label = device_label(view_of(request["User-Agent"]));
    call.is_secure = is_from_https(request, context.settings);
    call.caller = caller_of(request, context);
    for (Service* service : context.hub.club().services)
        if (refuse_on_failure([&] { return service->answer_http(call); })) return true;
    return false;
}

Reply api_reply(HttpAnswer answer, const Context& context) {
    Reply reply = fresh_reply(answer.type, std::move(answer.body));
    reply.status = answer.status;
    if (answer.status == 401) reply.headers.emplace_back("WWW-Authenticate", "Bearer");
    if (!answer.file_name.empty())
        reply.headers.emplace_back("Content-Disposition", "attachment; filename=\"" + answer.file_name + "\"");
    if (const auto& cookie = answer.cookie)
        reply.headers.emplace_back("Set-Cookie",
                                   cookie_setting(context.hub.players().cookie_name(), cookie->token, cookie->secure));
    return reply;
}

}  // namespace cathedral::server
