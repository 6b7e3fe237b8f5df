#include "load/network.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <utility>

namespace cathedral::load {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using beast::error_code;

class Link {
public:
    Link(asio::io_context& io, Network::Listener on_message, Network::Listener on_failure)
        : socket_(io), on_message_(std::move(on_message)), on_failure_(std::move(on_failure)) {}

    void connect(const tcp::endpoint& server, const std::string& token) {
        socket_.set_option(beast::websocket::stream_base::decorator([token](beast::websocket::request_type& request) {
            if (!token.empty()) request.set(http::field::authorization, "Bearer " + token);
        }));
        socket_.next_layer().async_connect(server, [this, server](const error_code& error) {
            if (failed(error)) return;
            socket_.next_layer().set_option(tcp::no_delay(true));
            socket_.async_handshake("127.0.0.1:" + std::to_string(server.port()), "/api/socket",
                                    [this](const error_code& refusal) {
                                        if (!failed(refusal)) read();
                                    });
        });
    }

    void send(std::string text) {
        unsent_.push_back(std::move(text));
        if (unsent_.size() == 1) write();
    }

private:
    bool failed(const error_code& error) {
        if (error) on_failure_(error.message());
        return error.failed();
    }

    void read() {
        socket_.async_read(buffer_, [this](const error_code& error, std::size_t size) {
            if (failed(error)) return;
            on_message_({static_cast<const char*>(buffer_.data().data()), size});
            buffer_.clear();
            read();
        });
    }

    void write() {
        socket_.async_write(asio::buffer(unsent_.front()), [this](const error_code& error, std::size_t /*size*/) {
            if (failed(error)) return;
            unsent_.pop_front();
            if (!unsent_.empty()) write();
        });
    }

    beast::websocket::stream<tcp::socket, false> socket_;
    beast::flat_buffer buffer_;
    std::deque<std::string> unsent_;
    Network::Listener on_message_;
    Network::Listener on_failure_;
};

struct Network::Parts {
    asio::io_context io{1};
    tcp::endpoint server;
    std::deque<Link> links;
};

Network::Network(std::uint16_t port) : parts_(std::make_unique<Parts>()) {
    parts_->server = {asio::ip::address_v4::loopback(), port};
}

Network::~Network() = default;

Network::Send Network::connect(Listener on_message, Listener on_failure, const std::string& token) {
    Link& link = parts_->links.emplace_back(parts_->io, std::move(on_message), std::move(on_failure));
    link.connect(parts_->server, token);
    return [&link](std::string text) { link.send(std::move(text)); };
}

std::string Network::post(const std::string& path, const std::string& body) {
    tcp::socket socket(parts_->io);
    socket.connect(parts_->server);
    http::request<http::string_body> request(http::verb::post, path, 11, body);
    request.set(http::field::host, "127.0.0.1");
    request.set(http::field::content_type, "application/json");
    request.prepare_payload();
    http::write(socket, request);
    beast::flat_buffer buffer;
    http::response<http::string_body> response;
    http::read(socket, buffer, response);
    if (response.result() != http::status::ok) throw std::runtime_error(path + " was refused: " + response.body());
    return response.body();
}

void Network::at(Clock::time_point time, std::function<void()> action) {
    const auto timer = std::make_shared<asio::steady_timer>(parts_->io, time);
    timer->async_wait([timer, action = std::move(action)](const error_code& /*error*/) { action(); });
}

bool Network::run_until(const std::function<bool()>& done, Clock::time_point deadline) {
    parts_->io.restart();
    while (!done())
        if (parts_->io.run_one_until(deadline) == 0) return false;
    return true;
}

}  // namespace cathedral::load
