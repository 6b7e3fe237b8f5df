#include "server/server.hpp"

#include <sys/resource.h>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <csignal>

#include "base/input_error.hpp"
#include "server/monitoring/log.hpp"
#include "server/net/addresses.hpp"
#include "server/net/context.hpp"
#include "server/net/wsl.hpp"
#include "server/storage/database.hpp"

namespace cathedral::server {

namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

constexpr auto time_between_ticks = 100ms;
constexpr int ticks_between_sweeps = 100;
constexpr int max_closing_ticks = 10;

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

tcp::acceptor listen(asio::io_context& io, const Settings& settings) try {
    return {io, tcp::endpoint(parse_host(settings.host), static_cast<std::uint16_t>(settings.port))};
} catch (const boost::system::system_error& failure) {
    throw std::runtime_error("can't listen on " + settings.host + " port " + std::to_string(settings.port) + ": " +
                             advice_on(failure.code()));
}

void prepare_process() {
    // A closed log, or a limit on the size of files, is then a failed write and not the end of the server.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

bool is_unspecified(const std::string& address) { return address == "0.0.0.0" || address == "::"; }

// Takes connections, and gives the hub its ticks, until a signal has stopped it.
class Loop {
public:
    Loop(asio::io_context& io, tcp::acceptor acceptor, Limiter& limiter, const Context& context)
        : io_(io), acceptor_(std::move(acceptor)), limiter_(limiter), context_(context) {
        signals_.async_wait([this](const error_code& /*error*/, int /*signal*/) { stop(); });
        accept();
        tick();
    }

private:
    void accept() {
        acceptor_.async_accept(peer_, [this](const error_code& error, tcp::socket socket) {
            // The usual cause is a lack of file descriptors, and trying again at once would spin.
            accept_at_tick_ = error.failed();
            if (error) return;
            error_code ignored;
            socket.set_option(tcp::no_delay(true), ignored);
            serve_http(std::move(socket), ConnectionSlot(limiter_, canonical_address(peer_.address().to_string())),
                       context_);
            accept();
        });
    }

    void tick() {
        Hub& hub = context_.hub;
        hub.tick();
        if (++ticks_ % ticks_between_sweeps == 0) limiter_.sweep();
        if (acceptor_.is_open()) {
            if (std::exchange(accept_at_tick_, false)) accept();
        } else if (!hub.is_writing() && (!hub.has_clients() || ++closing_ticks_ > max_closing_ticks)) {
            return io_.stop();
        }
        timer_.expires_after(time_between_ticks);
        timer_.async_wait([this](const error_code& /*error*/) { tick(); });
    }

    void stop() {
        log_event("stopping");
        acceptor_.close();
        context_.hub.stop();
    }

    asio::io_context& io_;
    tcp::acceptor acceptor_;
    Limiter& limiter_;
    const Context& context_;
    asio::signal_set signals_{io_, SIGINT, SIGTERM};
    asio::steady_timer timer_{io_};
    tcp::endpoint peer_;
    bool accept_at_tick_ = false;
    std::uint64_t ticks_ = 0;
    int closing_ticks_ = 0;
};

}  // namespace

std::string Context::local_url() const { return url_of(is_unspecified(address) ? "localhost" : address, port); }

std::vector<std::string> Context::network_urls() const {
    if (is_loopback(address) || is_behind_wsl_nat) return {};
    std::vector<std::string> urls = is_unspecified(address) ? network_addresses() : std::vector{address};
    for (std::string& url : urls) url = url_of(url, port);
    return urls;
}

void serve(const Site& site, const Settings& settings, const std::function<void(const Ready&)>& on_ready) {
    prepare_process();
    Metrics metrics;
    Limiter limiter(settings, metrics);  // Before the io_context, whose destructor ends the connections.
    asio::io_context io(1);
    tcp::acceptor acceptor = listen(io, settings);
    const std::string address = canonical_address(acceptor.local_endpoint().address().to_string());
    const int port = acceptor.local_endpoint().port();

    const std::string database = settings.database.empty() ? default_database_file(port).string() : settings.database;
    const bool is_behind_wsl_nat = !is_loopback(address) && runs_behind_wsl_nat();
    const DatabaseLock lock(database);
    const std::string foreign_wal = prepare_database(database).value_or("").string();
    Hub hub(
        database, settings, [&io](std::function<void()> task) { asio::post(io, std::move(task)); }, metrics);
    const Context context{site, settings, metrics, hub, address, port, is_behind_wsl_nat};
    Loop loop(io, std::move(acceptor), limiter, context);

    on_ready({context.local_url(), context.network_urls(), database, foreign_wal, is_behind_wsl_nat});
    if (!foreign_wal.empty()) log_event("foreign-wal", {{"moved_to", foreign_wal}});
    log_event("started", {{"address", address}, {"port", std::to_string(port)}, {"database", database}});
    io.run();
    log_event("stopped");
    flush_log();
}

}  // namespace cathedral::server
