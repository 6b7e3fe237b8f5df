// Between HTTP and the services: whose a request is, and the headers of the answer.
#pragma once

#include "server/net/context.hpp"

namespace cathedral::server {

bool is_for_services(std::string_view method, std::string_view path);

// Only browsers send an origin, and only they can be made to connect by a stranger's page.
bool allows_origin(const HttpRequest& request, const std::string& peer, const Context& context);

// Empty for a guest, as which a wrong cookie counts. Throws Refused for a wrong bearer's token.
std::optional<Caller> caller_of(const HttpRequest& request, const Context& context);

// Fills in the call from the request. False if no service knows it. It may throw Refused in place of a reply.
bool offer_to_services(HttpCall& call, const HttpRequest& request, const Context& context);

Reply api_reply(HttpAnswer answer, const Context& context);

}  // namespace cathedral::server
