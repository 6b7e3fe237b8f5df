#include "tools/connect/transport.hpp"

#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <poll.h>
#include <sys/socket.h>

#include <mutex>

#if defined(CATHEDRAL_STATIC) && defined(__GLIBC__)
#include <nss.h>
#endif

#include "tools/arena/client.hpp"
#include "tools/connect/errors.hpp"

namespace cathedral::connect {

namespace {

constexpr int milliseconds_between_stop_checks = 100;
constexpr std::chrono::seconds time_for_each_address{5};

std::string describe_error(int error) { return std::generic_category().message(error); }

std::shared_ptr<addrinfo> look_up(const Address& address) {
#if defined(CATHEDRAL_STATIC) && defined(__GLIBC__)
    // These two are built in. Any other source is a shared library, made for another version of the C library.
    static std::once_flag once;
    std::call_once(once, __nss_configure_lookup, "hosts", "files dns");
#endif
    addrinfo wanted{};
    wanted.ai_flags = AI_NUMERICSERV;
    wanted.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    const int error = getaddrinfo(address.host.c_str(), std::to_string(address.port).c_str(), &wanted, &found);
    if (error != 0) throw Disconnected("can't find the host " + address.host + ": " + gai_strerror(error));
    return {found, freeaddrinfo};
}

os::Descriptor open_socket(int family) {
#ifdef SOCK_CLOEXEC
    os::Descriptor opened(socket(family, SOCK_STREAM | SOCK_CLOEXEC, 0));  // Another thread may be starting a bot.
#else
    os::Descriptor opened(socket(family, SOCK_STREAM, 0));
    fcntl(opened.number(), F_SETFD, FD_CLOEXEC);
#endif
    if (opened.number() < 0) throw Disconnected(describe_error(errno));
    fcntl(opened.number(), F_SETFL, O_NONBLOCK);
    const auto set = [&](int level, int name, int value) {
        setsockopt(opened.number(), level, name, &value, sizeof value);
    };
    set(IPPROTO_TCP, TCP_NODELAY, 1);
    // A connection that died without a word is noticed within half a minute, while a clock may still have time.
    set(SOL_SOCKET, SO_KEEPALIVE, 1);
#ifdef TCP_USER_TIMEOUT
    set(IPPROTO_TCP, TCP_KEEPIDLE, 10);
    set(IPPROTO_TCP, TCP_KEEPINTVL, 5);
    set(IPPROTO_TCP, TCP_USER_TIMEOUT, 25'000);
#endif
    return opened;
}

void throw_unless_transient() {
    if (errno != EAGAIN && errno != EINTR && errno != EINPROGRESS) throw Disconnected(describe_error(errno));
}

}  // namespace

Transport::Transport(const Route& route) : route_(route) {
    dial();
    deadline_ = reply_deadline();
    if (!route.address.is_secure) return;
    tls_ = route.trust.value().session_for(route.address.host, socket_.number());
    if (through_tls([this] { return SSL_connect(tls_.get()); }) == 0) throw Disconnected(tls_failure(tls_));
}

void Transport::dial() {
    const std::shared_ptr<addrinfo> found = look_up(route_.address);
    for (const addrinfo* next = found.get();; next = next->ai_next) {
        try {
            socket_ = open_socket(next->ai_family);
            deadline_ = now() + time_for_each_address;
            if (::connect(socket_.number(), next->ai_addr, next->ai_addrlen) != 0) throw_unless_transient();
            wait_for(POLLOUT);
            int error = 0;
            socklen_t size = sizeof error;
            getsockopt(socket_.number(), SOL_SOCKET, SO_ERROR, &error, &size);
            if (error != 0) throw Disconnected(describe_error(error));
            return;
        } catch (const Disconnected&) {
            if (next->ai_next == nullptr) throw;
        }
    }
}

std::size_t Transport::read(std::span<char> bytes) {
    if (tls_) return through_tls([&] { return SSL_read(tls_.get(), bytes.data(), static_cast<int>(bytes.size())); });
    while (true) {
        if (const ssize_t size = recv(socket_.number(), bytes.data(), bytes.size(), 0); size >= 0) return size;
        throw_unless_transient();
        wait_for(POLLIN);
    }
}

std::size_t Transport::write(std::span<const char> bytes) {
    if (tls_) {
        const std::size_t size =
            through_tls([&] { return SSL_write(tls_.get(), bytes.data(), static_cast<int>(bytes.size())); });
        if (size == 0) throw Disconnected(tls_failure(tls_));
        return size;
    }
    while (true) {
        if (const ssize_t size = send(socket_.number(), bytes.data(), bytes.size(), 0); size >= 0) return size;
        throw_unless_transient();
        wait_for(POLLOUT);
    }
}

bool Transport::has_input() const {
    pollfd watched{socket_.number(), POLLIN, 0};
    return (tls_ && SSL_pending(tls_.get()) > 0) || poll(&watched, 1, 0) > 0;
}

void Transport::wait_for(short events) const {
    pollfd watched{socket_.number(), events, 0};
    do {
        if (route_.should_stop()) throw arena::Stopped();
        if (now() >= deadline_) throw TimedOut();
    } while (poll(&watched, 1, milliseconds_between_stop_checks) <= 0);
}

std::size_t Transport::through_tls(const std::function<int()>& call) const {
    while (true) {
        ERR_clear_error();
        const int result = call();
        if (result > 0) return result;
        const int error = SSL_get_error(tls_.get(), result);
        if (error == SSL_ERROR_ZERO_RETURN) return 0;
        if (error != SSL_ERROR_WANT_READ && error != SSL_ERROR_WANT_WRITE) throw Disconnected(tls_failure(tls_));
        wait_for(error == SSL_ERROR_WANT_READ ? POLLIN : POLLOUT);
    }
}

}  // namespace cathedral::connect
