#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "server/club/client.hpp"
#include "server/monitoring/metrics.hpp"
#include "server/protocol/json.hpp"
#include "server/storage/device_store.hpp"
#include "server/storage/writer.hpp"

namespace cathedral::server {

// Hands over the next piece of a download, now or later, and an empty one at the end. If it fails, it hands over none.
using NextPiece = std::function<void(std::function<void(std::string)>)>;

struct HttpAnswer {
    struct Cookie {
        std::string token;  // empty to remove it
        bool secure = false;
    };

    std::string body;
    unsigned status = 200;
    std::string type = "application/json";
    std::string file_name;  // of a download
    std::optional<Cookie> cookie;
    NextPiece next_piece;  // if the body is only the first
};

HttpAnswer answer_to(const Refused& refused);

// The other end of an HTTP connection. It hangs up when no call holds it and no reply has been given.
class HttpClient {
public:
    HttpClient() = default;
    HttpClient(const HttpClient&) = delete;
    HttpClient& operator=(const HttpClient&) = delete;
    virtual ~HttpClient() = default;

    virtual void reply(HttpAnswer answer) = 0;

    // As Client's.
    virtual bool may_create(Quota quota) = 0;
    virtual void refund(Quota quota) = 0;
};

// The device that a request came from.
struct Caller {
    Device device;
    std::optional<std::string> cookie;  // its token, unless that came as a bearer's
};

// An HTTP request that awaits its one reply.
struct HttpCall {
    std::shared_ptr<HttpClient> client;
    std::string address;  // as Client's
    Metrics* metrics = nullptr;
    std::string method;
    std::string path;
    std::string body;
    std::string device_label;
    bool is_secure = false;  // the page is known to be on https
    std::optional<Caller> caller;

    void ok(const Json& fields, std::optional<HttpAnswer::Cookie> cookie = std::nullopt) const;

    // The name must need no quoting.
    void download(std::string file_name, std::string type, std::string text, NextPiece next_piece = nullptr) const;

    void refuse(const Refused& refused) const;

    // Throws Refused if the address has had its share.
    void count_download() const;

    // Throws Refused for a guest.
    const Identity& player() const;

    // For a write or a read: refuses if that failed, or else goes on with `next`, which replies.
    Completion then(std::function<void()> next) const;
};

}  // namespace cathedral::server
