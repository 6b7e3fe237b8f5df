#pragma once

#include <memory>
#include <optional>
#include <string>

struct ssl_ctx_st;  // NOLINT(readability-identifier-naming): OpenSSL's names.
struct ssl_st;      // NOLINT(readability-identifier-naming)

namespace cathedral::connect {

using TlsSession = std::shared_ptr<ssl_st>;

// The authorities whose certificates are believed.
class Trust {
public:
    // Only those in the PEM file, or else the system's. Throws InputError for a bad file.
    explicit Trust(const std::optional<std::string>& authorities_file);

    // Its handshake fails unless the other end has a trusted certificate for that host.
    TlsSession session_for(const std::string& host, int socket) const;

private:
    std::shared_ptr<ssl_ctx_st> context_;
};

// Why this thread's last call on the session failed.
std::string tls_failure(const TlsSession& session);

}  // namespace cathedral::connect
