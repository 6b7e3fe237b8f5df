// The addresses that need no database: the app's files, /api/info and /metrics.
#pragma once

#include "server/net/context.hpp"

namespace cathedral::server {

// `peer` is the other end of the connection, and `client` whom that speaks for if it is a proxy.
Reply page_reply(const HttpRequest& request, const std::string& peer, const std::string& client,
                 const Context& context);

}  // namespace cathedral::server
