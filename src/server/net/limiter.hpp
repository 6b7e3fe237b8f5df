#pragma once

#include <array>
#include <string>
#include <string_view>
#include <unordered_map>

#include "server/club/client.hpp"
#include "server/monitoring/metrics.hpp"
#include "server/net/token_bucket.hpp"
#include "server/settings.hpp"

namespace cathedral::server {

// Keeps each address's use of the server within the limits.
class Limiter {
public:
    Limiter(const Settings& settings, Metrics& metrics) : settings_(settings), metrics_(metrics) {}

    // Forgets the addresses that have nothing left to remember.
    void sweep();

private:
    friend class ConnectionSlot;

    struct Usage {
        int connections = 0;
        TokenBucket requests;
        std::array<TokenBucket, 4> quotas;  // by Quota
    };

    Usage& usage_of(const std::string& address);

    const Settings& settings_;
    Metrics& metrics_;
    std::unordered_map<std::string, Usage> usages_;
};

// One connection's place in the counts, for as long as it lives.
class ConnectionSlot {
public:
    ConnectionSlot(Limiter& limiter, std::string address);
    ConnectionSlot(ConnectionSlot&& other) noexcept;
    ConnectionSlot& operator=(ConnectionSlot&&) = delete;
    ~ConnectionSlot();

    const std::string& address() const { return address_; }

    // For a proxy's connection, once a request says whom it is for.
    void charge_to(std::string address);

    bool is_server_full() const;
    bool is_address_full() const;

    bool take_request() { return usage_->requests.take(); }

    TokenBucket& quota(Quota which) { return usage_->quotas.at(static_cast<std::size_t>(which)); }

    // Empty unless the host wants addresses in the log.
    std::string address_for_log() const;

    // Logs and counts it. The reason is one of turn_away_reasons.
    void note_turned_away(std::string_view reason, const std::string& detail = "") const;

private:
    Limiter* limiter_;
    std::string address_;
    Limiter::Usage* usage_;  // null once moved from
};

}  // namespace cathedral::server
