#include "tools/connect/web_client.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <utility>

#include "base/version.hpp"
#include "tools/arena/client.hpp"
#include "tools/connect/errors.hpp"

namespace cathedral::connect {

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

constexpr std::size_t max_message_bytes = std::size_t{4} << 20;

std::string user_agent() { return "cathedral-connect/" + std::string(program_version); }

HttpReply reply_of(const http::response<http::string_body>& response) {
    return {response.result_int(), response.body(), std::string(response[http::field::location])};
}

HttpReply head_of(const std::string& response) {
    http::response_parser<http::string_body> parser;
    beast::error_code ignored;
    parser.put(asio::buffer(response), ignored);
    return reply_of(parser.get());
}

}  // namespace

// A Transport as Beast wants it. With one blocking stream for both ws and wss, little of Beast has to be compiled.
class BeastStream {
public:
    using executor_type = asio::io_context::executor_type;

    explicit BeastStream(const Route& route) : transport(route) {}

    executor_type get_executor() { return idle_context_.get_executor(); }

    template <class Buffers>
    std::size_t read_some(const Buffers& buffers, beast::error_code& error) {
        error = {};
        for (auto next = asio::buffer_sequence_begin(buffers); next != asio::buffer_sequence_end(buffers); ++next) {
            const asio::mutable_buffer buffer = *next;
            if (buffer.size() == 0) continue;
            const std::size_t size = transport.read({static_cast<char*>(buffer.data()), buffer.size()});
            if (size == 0) error = asio::error::eof;
            if (copy) copy->append(static_cast<const char*>(buffer.data()), size);
            return size;
        }
        return 0;
    }

    template <class Buffers>
    std::size_t write_some(const Buffers& buffers, beast::error_code& error) {
        error = {};
        const std::string bytes = beast::buffers_to_string(buffers);
        return bytes.empty() ? 0 : transport.write(bytes);
    }

    // Beast checks that these exist, and never calls them.
    template <class Buffers>
    std::size_t read_some(const Buffers& buffers);
    template <class Buffers>
    std::size_t write_some(const Buffers& buffers);

    // The socket closes with the transport.
    friend void teardown(beast::role_type /*role*/, BeastStream& /*stream*/, beast::error_code& error) { error = {}; }
    friend void beast_close_socket(BeastStream& /*stream*/) {}

    Transport transport;
    std::optional<std::string> copy;  // of what is read, while there is one

private:
    asio::io_context idle_context_;
};

std::string HttpReply::complaint() const {
    if (!location.empty()) return "it has moved to " + arena::printable(location);
    const std::string answer = "it answered with HTTP status " + std::to_string(status);
    return status == 404 || status == 405 ? answer + ", so it is not a Cathedral server that has players" : answer;
}

HttpReply post_json(const Route& route, const std::string& path, const std::string& body) {
    BeastStream stream(route);
    http::request<http::string_body> request(http::verb::post, route.address.path + path, 11, body);
    request.set(http::field::host, route.address.authority());
    request.set(http::field::user_agent, user_agent());
    request.set(http::field::content_type, "application/json");
    request.prepare_payload();
    beast::error_code error;
    beast::flat_buffer buffer;
    http::response<http::string_body> response;
    http::write(stream, request, error);
    if (!error) http::read(stream, buffer, response, error);
    if (error) throw Disconnected("its answer is not HTTP: " + error.message());
    return reply_of(response);
}

struct WebSocket::Parts {
    explicit Parts(const Route& route) : stream(route) {}

    websocket::stream<BeastStream, false> stream;
};

WebSocket::WebSocket(const Route& route, const std::string& token) : parts_(std::make_unique<Parts>(route)) {
    auto& stream = parts_->stream;
    stream.read_message_max(max_message_bytes);
    stream.set_option(websocket::stream_base::decorator([token](websocket::request_type& request) {
        request.set(http::field::authorization, "Bearer " + token);
        request.set(http::field::user_agent, user_agent());
    }));
    // Older versions of Beast don't hand over a response that declines.
    stream.next_layer().copy.emplace();
    beast::error_code error;
    stream.handshake(route.address.authority(), route.address.path + "api/socket", error);
    const std::string response = std::exchange(stream.next_layer().copy, std::nullopt).value();
    if (!error) return;
    if (error != websocket::error::upgrade_declined) throw Disconnected(error.message());
    const HttpReply reply = head_of(response);
    if (reply.status == 401) throw TokenRefused();
    throw Disconnected(reply.complaint());
}

WebSocket::~WebSocket() = default;

void WebSocket::send(const std::string& text) {
    parts_->stream.next_layer().transport.set_deadline(reply_deadline());
    beast::error_code error;
    parts_->stream.write(asio::buffer(text), error);
    if (error) throw Disconnected(error.message());
}

std::string WebSocket::receive(Time deadline) {
    parts_->stream.next_layer().transport.set_deadline(deadline);
    beast::flat_buffer buffer;
    beast::error_code error;
    parts_->stream.read(buffer, error);
    if (error == websocket::error::closed || error == asio::error::eof) throw Disconnected("the connection was closed");
    if (error) throw Disconnected(error.message());
    return beast::buffers_to_string(buffer.data());
}

bool WebSocket::has_input() const { return parts_->stream.next_layer().transport.has_input(); }

}  // namespace cathedral::connect
