#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "server/metrics.hpp"
#include "server/net/allowance.hpp"
#include "server/settings.hpp"

namespace cathedral::server {

// Keeps each address's use of the server within the limits.
class Gate {
public:
    Gate(const Settings& settings, Metrics& metrics) : settings_(settings), metrics_(metrics) {}

    // Forgets the addresses that have nothing left to remember.
    void sweep();

private:
    friend class Pass;

    struct Account {
        int connections = 0;
        Allowance requests;
        Allowance games;
    };

    Account& account_of(const std::string& address);

    const Settings& settings_;
    Metrics& metrics_;
    std::unordered_map<std::string, Account> accounts_;
};

// One connection's place in the counts, for as long as it lives.
class Pass {
public:
    Pass(Gate& gate, std::string address);
    Pass(Pass&& other) noexcept;
    Pass& operator=(Pass&&) = delete;
    ~Pass();

    const std::string& address() const { return address_; }

    // For a proxy's connection, once a request says whom it is for.
    void charge_to(std::string address);

    bool is_server_full() const;
    bool is_address_full() const;

    bool take_request() { return account_->requests.take(); }

    bool take_game() { return account_->games.take(); }
    void refund_game() { account_->games.refund(); }

    // Logs and counts it. The reason must be of static storage.
    void note_turned_away(std::string_view reason, const std::string& detail = "") const;

private:
    Gate* gate_;
    std::string address_;
    Gate::Account* account_;  // null once moved from
};

}  // namespace cathedral::server
