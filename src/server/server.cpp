#include "server/server.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <csignal>
#include <memory>
#include <optional>

#include "rules/input_error.hpp"

namespace cathedral::server {

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using beast::error_code;

// What every connection shares.
struct Context {
    const Site& site;
    const Settings& settings;
    int connections = 0;
};

std::string_view view_of(beast::string_view text) { return {text.data(), text.size()}; }

// Empty when there is nobody left to tell.
std::optional<Reply> reply_to_error(const error_code& error) {
    if (error == http::error::header_limit) return plain_reply(431, "The request's header is too large.\n");
    if (error == http::error::body_limit) return plain_reply(413, "The request's body is too large.\n");
    if (error == http::error::end_of_stream || error.category() != make_error_code(http::error::bad_method).category())
        return std::nullopt;
    return plain_reply(400, "That is not a valid HTTP request.\n");
}

// Lives for as long as a read or a write is waiting on it.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, Context& context) : stream_(std::move(socket)), context_(context) {
        ++context_.connections;
    }

    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    ~Connection() { --context_.connections; }

    void start() {
        if (context_.connections > context_.settings.most_connections)
            send(plain_reply(503, "The server has too many connections. Try again soon.\n"), false, false);
        else
            read_request();
    }

private:
    using Body = http::span_body<const char>;

    void restart_timer() { stream_.expires_after(std::chrono::seconds(context_.settings.idle_seconds)); }

    void read_request() {
        parser_.emplace();
        parser_->header_limit(largest_header_bytes);
        parser_->body_limit(largest_body_bytes);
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
            if (const auto reply = reply_to_error(error)) send(*reply, false, false);
            return;
        }
        if (!parser_->is_done()) return read_some();
        const auto& request = parser_->get();
        const Query query{view_of(request.method_string()), view_of(request.target()),
                          view_of(request[http::field::if_none_match]), view_of(request[http::field::accept_encoding])};
        send(context_.site.answer(query), request.version() >= 11 && request.keep_alive(), query.method == "HEAD");
    }

    void send(const Reply& reply, bool keep_alive, bool header_only) {
        response_ = {};
        response_.result(reply.status);
        for (const auto& [name, value] : reply.headers) response_.set({name.data(), name.size()}, value);
        if (response_.result() != http::status::not_modified) response_.content_length(reply.body.size());
        if (!header_only) response_.body() = {reply.body.data(), reply.body.size()};
        response_.keep_alive(keep_alive);
        serializer_.emplace(response_);
        write_some();
    }

    // Piece by piece, so that a slow download lives on while it makes progress.
    void write_some() {
        restart_timer();
        http::async_write_some(stream_, *serializer_,
                               [self = shared_from_this()](const error_code& error, std::size_t /*bytes*/) {
                                   if (!error) self->on_written();
                               });
    }

    void on_written() {
        if (!serializer_->is_done()) return write_some();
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
    Context& context_;
    beast::flat_buffer buffer_{2 * std::size_t{largest_header_bytes}};
    std::optional<http::request_parser<http::string_body>> parser_;
    http::response<Body> response_;
    std::optional<http::response_serializer<Body>> serializer_;
};

// Names are not looked up: a static program can't do that reliably.
asio::ip::address parse_host(const std::string& host) {
    error_code error;
    auto address = asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error);
    if (error) throw InputError("the host must be an IP address or localhost, not " + quote(host));
    return address;
}

std::string advice_on(const error_code& error) {
    if (error == asio::error::address_in_use) return "the port is in use; choose another with --port";
    if (error == asio::error::access_denied) return "permission denied; choose a port above 1023";
    if (error == boost::system::errc::address_not_available) return "that is not one of this machine's addresses";
    return error.message();
}

class Listener {
public:
    Listener(asio::io_context& io, Context& context) : acceptor_(io), pause_(io), context_(context) {
        const Settings& settings = context.settings;
        const tcp::endpoint endpoint(parse_host(settings.host), static_cast<std::uint16_t>(settings.port));
        try {
            acceptor_ = tcp::acceptor(io, endpoint);
        } catch (const boost::system::system_error& failure) {
            throw std::runtime_error("can't listen on " + settings.host + " port " + std::to_string(settings.port) +
                                     ": " + advice_on(failure.code()));
        }
    }

    std::string url() const {
        const tcp::endpoint endpoint = acceptor_.local_endpoint();
        const auto address = endpoint.address();
        const std::string numeric = address.is_v6() ? "[" + address.to_string() + "]" : address.to_string();
        return "http://" + (address.is_unspecified() ? "localhost" : numeric) + ":" + std::to_string(endpoint.port()) +
               "/";
    }

    void accept() {
        acceptor_.async_accept([this](const error_code& error, tcp::socket socket) {
            if (error) return accept_later();
            error_code ignored;
            socket.set_option(tcp::no_delay(true), ignored);
            std::make_shared<Connection>(std::move(socket), context_)->start();
            accept();
        });
    }

private:
    // The usual cause is a lack of file descriptors, and trying again at once would spin.
    void accept_later() {
        pause_.expires_after(std::chrono::milliseconds(100));
        pause_.async_wait([this](const error_code& /*error*/) { accept(); });
    }

    tcp::acceptor acceptor_;
    asio::steady_timer pause_;
    Context& context_;
};

}  // namespace

void serve(const Site& site, const Settings& settings, const std::function<void(const std::string&)>& on_ready) {
    Context context{site, settings};  // Before the io_context, whose destructor ends the connections.
    asio::io_context io(1);
    asio::signal_set signals(io, SIGINT, SIGTERM);
    signals.async_wait([&io](const error_code& /*error*/, int /*signal*/) { io.stop(); });
    Listener listener(io, context);
    listener.accept();
    on_ready(listener.url());
    io.run();
}

}  // namespace cathedral::server
