#include "server/club/http_call.hpp"

#include "server/club/call.hpp"
#include "server/monitoring/log.hpp"

namespace cathedral::server {

namespace {

unsigned http_status_of(std::string_view code) {
    if (code == "bad-request") return 400;
    if (code == "signed-out") return 401;
    if (code == "forbidden") return 403;
    if (code == "not-found" || code == "no-game") return 404;
    if (code == "limit") return 429;
    return code == "storage" ? 503 : 409;
}

}  // namespace

HttpAnswer answer_to(const Refused& refused) {
    return {.body = message::error(std::nullopt, refused) + "\n", .status = http_status_of(refused.code())};
}

void HttpCall::ok(const Json& fields, std::optional<HttpAnswer::Cookie> cookie) const {
    client->reply({.body = text_of(fields) + "\n", .cookie = std::move(cookie)});
}

void HttpCall::download(std::string file_name, std::string type, std::string text, NextPiece next_piece) const {
    client->reply({.body = std::move(text),
                   .type = std::move(type),
                   .file_name = std::move(file_name),
                   .next_piece = std::move(next_piece)});
}

void HttpCall::refuse(const Refused& refused) const {
    metrics->refusals.count(refused.code());
    log_event("refused", {{"code", std::string(refused.code())}, {"address", address}});
    client->reply(answer_to(refused));
}

void HttpCall::count_download() const {
    if (!client->may_create(Quota::download))
        throw Refused(Code::limit, Problem("too-many-downloads",
                                           "too many downloads were asked for from your address; try again later"));
}

const Identity& HttpCall::player() const {
    if (!caller) throw signed_out();
    return caller->device.player;
}

Completion HttpCall::then(std::function<void()> next) const {
    return [call = *this, next = std::move(next)](const Refused* failure) {
        failure == nullptr ? next() : call.refuse(*failure);
    };
}

}  // namespace cathedral::server
