#include "server/net/gate.hpp"

#include <utility>

#include "server/log.hpp"
#include "server/net/addresses.hpp"

namespace cathedral::server {

void Gate::sweep() {
    std::erase_if(accounts_, [](const auto& entry) {
        const Account& account = entry.second;
        return account.connections == 0 && account.requests.is_full() && account.games.is_full();
    });
}

Gate::Account& Gate::account_of(const std::string& address) {
    const Account fresh{0, Allowance::of_rate(settings_.address_rate),
                        Allowance(settings_.max_address_games, std::chrono::hours(1))};
    return accounts_.try_emplace(network_of(address), fresh).first->second;
}

Pass::Pass(Gate& gate, std::string address)
    : gate_(&gate), address_(std::move(address)), account_(&gate.account_of(address_)) {
    ++account_->connections;
    ++gate_->metrics_.connections;
}

Pass::Pass(Pass&& other) noexcept
    : gate_(other.gate_), address_(std::move(other.address_)), account_(std::exchange(other.account_, nullptr)) {}

Pass::~Pass() {
    if (account_ == nullptr) return;
    --account_->connections;
    --gate_->metrics_.connections;
}

void Pass::charge_to(std::string address) {
    if (address == address_) return;
    address_ = std::move(address);
    --account_->connections;
    account_ = &gate_->account_of(address_);
    ++account_->connections;
}

bool Pass::is_server_full() const {
    return std::cmp_greater(gate_->metrics_.connections, gate_->settings_.max_connections);
}

bool Pass::is_address_full() const { return account_->connections > gate_->settings_.max_address_connections; }

void Pass::note_turned_away(std::string_view reason, const std::string& detail) const {
    ++gate_->metrics_.turned_away[reason];
    log_event("turned-away", {{"reason", std::string(reason)}, {"address", address_}, {"detail", detail}});
}

}  // namespace cathedral::server
