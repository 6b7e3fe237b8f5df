#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/chunk_encode.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <memory>
#include <optional>

#include "server/net/addresses.hpp"
#include "server/net/api.hpp"
#include "server/net/context.hpp"
#include "server/net/pages.hpp"

namespace cathedral::server {

namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using beast::error_code;
using boost::asio::ip::tcp;

// Browsers send the cookies of every other program on localhost, so this is generous.
constexpr unsigned max_header_bytes = 32 * 1024;
constexpr unsigned max_body_bytes = 16 * 1024;

// Empty when there is nobody left to tell.
std::optional<Reply> reply_to_error(const error_code& error) {
    if (error == http::error::header_limit) return plain_reply(431, "The request's header is too large.\n");
    if (error == http::error::body_limit) return plain_reply(413, "The request's body is too large.\n");
    if (error == http::error::end_of_stream || error.category() != make_error_code(http::error::bad_method).category())
        return std::nullopt;
    return plain_reply(400, "That is not a valid HTTP request.\n");
}

// NOLINTNEXTLINE(misc-multiple-inheritance): the second base only keeps it alive.
class Connection : public HttpClient, public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, ConnectionSlot slot, const Context& context)
        : stream_(std::move(socket)), slot_(std::move(slot)), peer_(slot_.address()), context_(context) {}

    void start() {
        if (slot_.is_server_full())
            turn_away("connections", 503, "The server has too many connections. Try again soon.\n");
        else if (!is_proxy() && slot_.is_address_full())
            turn_away_address();
        else
            read_request();
    }

    void reply(HttpAnswer answer) override {
        next_piece_ = std::move(answer.next_piece);
        send(api_reply(std::move(answer), context_), keeps_alive(), false);
    }

    bool may_create(Quota quota) override { return slot_.quota(quota).take(); }
    void refund(Quota quota) override { slot_.quota(quota).refund(); }

private:
    using Body = http::span_body<const char>;

    void restart_timer() { stream_.expires_after(std::chrono::seconds(context_.settings.idle_seconds)); }

    void read_request() {
        parser_.emplace();
        parser_->header_limit(max_header_bytes);
        parser_->body_limit(max_body_bytes);
        restart_timer();
        read_some();
    }

    // Piece by piece, as Boost 1.74's eager parser lets a body pass its limit when it arrives with the header.
    void read_some() {
        http::async_read_some(
            stream_, buffer_, *parser_,
            [self = shared_from_this()](const error_code& error, std::size_t /*bytes*/) { self->on_read(error); });
    }

    void on_read(const error_code& error) {
        if (error) {
            if (error == beast::error::timeout && parser_->got_some()) slot_.note_turned_away("idle");
            if (const auto reply = reply_to_error(error)) send(*reply, false, false);
            return;
        }
        if (!parser_->is_done()) return read_some();
        answer(parser_->get());
    }

    void answer(const HttpRequest& request) {
        const std::string forwarded_for = header_of(request, "X-Forwarded-For");
        slot_.charge_to(client_address(peer_, forwarded_for, context_.settings.proxies));
        if (is_proxy() && !is_listed(context_.settings.proxies, slot_.address()) && slot_.is_address_full())
            return turn_away_address();
        if (!slot_.take_request())
            return turn_away("address-rate", 429, "Too many requests came from your address. Try again soon.\n");

        const std::string_view method = view_of(request.method_string());
        const std::string_view path = path_of(view_of(request.target()));
        if (path == "/api/socket" && beast::websocket::is_upgrade(request)) return upgrade(request);
        if (!is_for_services(method, path) || !call_services(request))
            send(page_reply(request, peer_, slot_.address(), context_), keeps_alive(), method == "HEAD");
    }

    // These two are about the request that is being answered.
    bool is_http_1_1() const { return parser_->get().version() >= 11; }
    bool keeps_alive() const { return is_http_1_1() && parser_->get().keep_alive(); }

    // False if none knows the request.
    bool call_services(const HttpRequest& request) {
        HttpCall call{.client = shared_from_this(), .address = slot_.address_for_log(), .metrics = &context_.metrics};
        try {
            if (request.method() == http::verb::post && !allows_origin(request, peer_, context_))
                throw Refused(
                    Code::forbidden,
                    Problem("foreign-origin", "this page may not use the server; its host can allow it with --origin"));
            return offer_to_services(call, request, context_);
        } catch (const Refused& refused) {
            call.refuse(refused);
            return true;
        }
    }

    void upgrade(const HttpRequest& request) {
        if (!allows_origin(request, peer_, context_))
            return turn_away("origin", 403,
                             "This page may not use the server. Its operator can allow it with --origin.\n",
                             header_of(request, "Origin"));
        std::optional<Identity> player;
        try {
            if (const auto caller = caller_of(request, context_)) player = caller->device.player;
        } catch (const Refused& refused) {
            slot_.note_turned_away("token");
            return send(api_reply(answer_to(refused), context_), false, false);
        }
        serve_websocket(stream_.release_socket(), request, std::move(slot_), std::move(player), context_);
    }

    bool is_proxy() const { return is_listed(context_.settings.proxies, peer_); }

    void turn_away(std::string_view reason, unsigned status, std::string_view text, const std::string& detail = "") {
        slot_.note_turned_away(reason, detail);
        send(plain_reply(status, text), false, false);
    }

    void turn_away_address() {
        turn_away("address-connections", 429, "Your address has too many connections. Try again soon.\n");
    }

    void send(const Reply& reply, bool keep_alive, bool header_only) {
        body_ = reply.owner;
        response_ = {};
        response_.result(reply.status);
        for (const auto& [name, value] : reply.headers) response_.set({name.data(), name.size()}, value);
        if (next_piece_)
            response_.chunked(is_http_1_1());
        else if (response_.result() != http::status::not_modified)
            response_.content_length(reply.body.size());
        if (!header_only) response_.body() = {reply.body.data(), reply.body.size()};
        response_.keep_alive(keep_alive);
        serializer_.emplace(response_);
        if (!next_piece_) return write_some();
        restart_timer();
        http::async_write_header(stream_, *serializer_,
                                 [self = shared_from_this()](const error_code& error, std::size_t /*bytes*/) {
                                     if (!error) self->write_piece();
                                 });
    }

    // One at a time, so that a long download takes little memory. An empty chunk ends it, and a failure hangs up.
    void write_piece() {
        restart_timer();
        const auto then = [self = shared_from_this()](const error_code& error, std::size_t /*bytes*/) {
            if (error) return;
            if (self->body_->empty()) return self->finish_reply();
            self->next_piece_([self](std::string piece) {
                self->body_ = share(std::move(piece));
                self->write_piece();
            });
        };
        const auto bytes = boost::asio::buffer(*body_);
        if (response_.chunked())
            boost::asio::async_write(stream_, http::make_chunk(bytes), then);
        else
            boost::asio::async_write(stream_, bytes, then);
    }

    // Piece by piece, so that a slow download lives on while it makes progress.
    void write_some() {
        restart_timer();
        http::async_write_some(stream_, *serializer_,
                               [self = shared_from_this()](const error_code& error, std::size_t /*bytes*/) {
                                   if (!error) self->on_written();
                               });
    }

    void on_written() { serializer_->is_done() ? finish_reply() : write_some(); }

    void finish_reply() {
        next_piece_ = nullptr;
        if (response_.keep_alive()) return read_request();
        error_code ignored;
        stream_.socket().shutdown(tcp::socket::shutdown_send, ignored);
        stream_.expires_after(std::chrono::seconds(1));
        drain();
    }

    // Closing with bytes unread would reset the connection, and the client could lose the reply.
    void drain() {
        buffer_.clear();
        stream_.async_read_some(buffer_.prepare(4096),
                                [self = shared_from_this()](const error_code& error, std::size_t /*bytes*/) {
                                    if (!error) self->drain();
                                });
    }

    beast::tcp_stream stream_;
    ConnectionSlot slot_;
    std::string peer_;
    const Context& context_;
    SharedText body_;
    NextPiece next_piece_;
    beast::flat_buffer buffer_{2 * std::size_t{max_header_bytes}};
    std::optional<http::request_parser<http::string_body>> parser_;
    http::response<Body> response_;
    std::optional<http::response_serializer<Body>> serializer_;
};

}  // namespace

void serve_http(tcp::socket socket, ConnectionSlot slot, const Context& context) {
    std::make_shared<Connection>(std::move(socket), std::move(slot), context)->start();
}

}  // namespace cathedral::server
