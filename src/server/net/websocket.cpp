#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <cassert>
#include <list>

#include "server/net/context.hpp"

namespace cathedral::server {

namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;
using beast::error_code;
using boost::asio::ip::tcp;

// Left alone, the kernel would hold megabytes for a slow reader, beyond our own limit on its backlog.
constexpr int kernel_buffer_bytes = 32 * 1024;

constexpr std::uint16_t signed_out_code = 4001;

// NOLINTNEXTLINE(misc-multiple-inheritance): the second base only keeps it alive.
class Socket : public Client, public std::enable_shared_from_this<Socket> {
public:
    Socket(tcp::socket socket, ConnectionSlot slot, std::optional<Identity> identity, const Context& context)
        : Client(slot.address_for_log()),
          stream_(std::move(socket)),
          slot_(std::move(slot)),
          context_(context),
          messages_(TokenBucket::of_rate(context.settings.message_rate)) {
        player = std::move(identity);
    }

    void accept(const HttpRequest& upgrade) {
        error_code ignored;
        stream_.next_layer().set_option(tcp::socket::send_buffer_size(kernel_buffer_bytes), ignored);
        const std::chrono::seconds idle(context_.settings.idle_seconds);
        stream_.set_option(websocket::stream_base::timeout{idle, idle, true});
        stream_.read_message_max(context_.settings.max_message_bytes);
        stream_.auto_fragment(false);
        stream_.async_accept(upgrade, [self = shared_from_this()](const error_code& error) {
            if (error) return;
            self->context_.hub.enter(self);
            self->read();
        });
    }

    void send(SharedText text) override {
        if (closing_) return;
        // The message that is being written doesn't count, so that any one message can be sent.
        if (!outbox_.empty()) backlog_ += text->size();
        if (backlog_ > context_.settings.max_backlog_bytes) {
            slot_.note_turned_away("backlog");
            return drop();
        }
        outbox_.push_back(std::move(text));
        if (outbox_.size() == 1) write();
    }

    void reply(std::string text) override {
        send(share(std::move(text)));
        if (!closing_) read();
    }

    void disconnect() override { close(websocket::close_code::going_away); }

    // It gives up its seat and its seek without waiting for the other end, which may never answer the close.
    void sign_out() override {
        close(signed_out_code);
        boost::asio::post(stream_.get_executor(), [self = shared_from_this()] { self->context_.hub.leave(*self); });
    }

    bool may_create(Quota quota) override { return slot_.quota(quota).take(); }
    void refund(Quota quota) override { slot_.quota(quota).refund(); }

private:
    void read() {
        buffer_.clear();
        stream_.async_read(buffer_, [self = shared_from_this()](const error_code& error, std::size_t /*bytes*/) {
            self->on_read(error);
        });
    }

    void on_read(const error_code& error) {
        if (error) return finish(error);
        if (closing_) return;
        const std::string_view text(static_cast<const char*>(buffer_.data().data()), buffer_.size());
        const bool within_own_rate = messages_.take();
        if (within_own_rate && slot_.take_request()) return context_.hub.receive(shared_from_this(), text);
        slot_.note_turned_away(within_own_rate ? "address-rate" : "message-rate");
        const Refused refused(
            Code::rate, within_own_rate ? Problem("address-rate", "too many messages came from your address")
                                        : Problem("connection-rate", "too many messages came on this connection"));
        context_.metrics.refusals.count(refused.code());
        send(share(message::error(parse_request(text, context_.settings.max_nesting).ref, refused)));
        close(websocket::close_code::policy_error);
    }

    void write() {
        assert(!outbox_.empty());
        stream_.async_write(boost::asio::buffer(*outbox_.front()),
                            [self = shared_from_this()](const error_code& error, std::size_t /*bytes*/) {
                                error ? self->finish(error) : self->on_written();
                            });
    }

    void on_written() {
        outbox_.pop_front();
        if (!outbox_.empty()) {
            backlog_ -= outbox_.front()->size();
            write();
        } else if (close_code_) {
            send_close();
        }
    }

    // After whatever is waiting has been sent.
    void close(std::uint16_t code) {
        if (std::exchange(closing_, true)) return;
        close_code_ = code;
        if (outbox_.empty()) send_close();
    }

    void send_close() {
        stream_.async_close(*close_code_,
                            [self = shared_from_this()](const error_code& /*error*/) { self->finish({}); });
    }

    // The hub may be walking its lists, so it hears of this later.
    void drop() {
        closing_ = true;
        boost::asio::post(stream_.get_executor(), [self = shared_from_this()] { self->finish({}); });
    }

    void finish(const error_code& error) {
        if (std::exchange(finished_, true)) return;
        if (error == beast::error::timeout) slot_.note_turned_away("idle");
        if (error == websocket::error::message_too_big) slot_.note_turned_away("message-size");
        closing_ = true;
        close_code_.reset();
        error_code ignored;
        stream_.next_layer().close(ignored);
        context_.hub.leave(*this);
    }

    websocket::stream<tcp::socket, false> stream_;
    ConnectionSlot slot_;
    const Context& context_;
    TokenBucket messages_;
    beast::flat_buffer buffer_;
    std::list<SharedText> outbox_;
    std::size_t backlog_ = 0;
    std::optional<std::uint16_t> close_code_;
    bool closing_ = false;
    bool finished_ = false;
};

}  // namespace

void serve_websocket(tcp::socket socket, const HttpRequest& upgrade, ConnectionSlot slot,
                     std::optional<Identity> player, const Context& context) {
    std::make_shared<Socket>(std::move(socket), std::move(slot), std::move(player), context)->accept(upgrade);
}

}  // namespace cathedral::server
