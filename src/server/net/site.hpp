// What the server answers to each request. It knows nothing of sockets.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/net/assets.hpp"

namespace cathedral::server {

struct Query {
    std::string_view method;
    std::string_view target;
    std::string_view if_none_match;
    std::string_view accept_encoding;
};

struct Reply {
    unsigned status = 200;
    std::vector<std::pair<std::string_view, std::string>> headers;
    std::string_view body;                     // the reply to HEAD has it too, for its length
    std::shared_ptr<const std::string> owner;  // of a body that isn't of static storage
};

// Plain text that is never cached. The text must be of static storage.
Reply plain_reply(unsigned status, std::string_view text);

// A 200 that is never cached.
Reply fresh_reply(std::string_view type, std::string body);

std::string_view path_of(std::string_view target);

class Site {
public:
    explicit Site(std::vector<Asset> assets) : assets_(std::move(assets)) {}

    bool has_app() const { return find("/index.html") != nullptr; }

    Reply answer(const Query& query) const;

private:
    const Asset* find(std::string_view path) const;

    std::vector<Asset> assets_;
};

}  // namespace cathedral::server
