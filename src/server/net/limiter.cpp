#include "server/net/limiter.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "server/monitoring/log.hpp"
#include "server/net/addresses.hpp"

namespace cathedral::server {

namespace {

constexpr int max_address_downloads = 300;

TokenBucket hourly(int count) { return {static_cast<double>(count), std::chrono::hours(1)}; }

}  // namespace

void Limiter::sweep() {
    std::erase_if(usages_, [](const auto& entry) {
        const Usage& usage = entry.second;
        return usage.connections == 0 && usage.requests.is_full() &&
               std::all_of(usage.quotas.begin(), usage.quotas.end(), [](const auto& quota) { return quota.is_full(); });
    });
}

Limiter::Usage& Limiter::usage_of(const std::string& address) {
    const Usage fresh{0,
                      TokenBucket::of_rate(settings_.address_rate),
                      {hourly(settings_.max_address_games), hourly(settings_.max_address_players),
                       hourly(settings_.max_address_tournaments), hourly(max_address_downloads)}};
    return usages_.try_emplace(network_of(address), fresh).first->second;
}

ConnectionSlot::ConnectionSlot(Limiter& limiter, std::string address)
    : limiter_(&limiter), address_(std::move(address)), usage_(&limiter.usage_of(address_)) {
    ++usage_->connections;
    ++limiter_->metrics_.connections;
}

ConnectionSlot::ConnectionSlot(ConnectionSlot&& other) noexcept
    : limiter_(other.limiter_), address_(std::move(other.address_)), usage_(std::exchange(other.usage_, nullptr)) {}

ConnectionSlot::~ConnectionSlot() {
    if (usage_ == nullptr) return;
    --usage_->connections;
    --limiter_->metrics_.connections;
}

void ConnectionSlot::charge_to(std::string address) {
    assert(usage_ != nullptr);
    if (address == address_) return;
    address_ = std::move(address);
    --usage_->connections;
    usage_ = &limiter_->usage_of(address_);
    ++usage_->connections;
}

bool ConnectionSlot::is_server_full() const {
    return std::cmp_greater(limiter_->metrics_.connections, limiter_->settings_.max_connections);
}

bool ConnectionSlot::is_address_full() const {
    return usage_->connections > limiter_->settings_.max_address_connections;
}

std::string ConnectionSlot::address_for_log() const { return limiter_->settings_.log_addresses ? address_ : ""; }

void ConnectionSlot::note_turned_away(std::string_view reason, const std::string& detail) const {
    limiter_->metrics_.turned_away.count(reason);
    log_event("turned-away", {{"reason", std::string(reason)}, {"address", address_for_log()}, {"detail", detail}});
}

}  // namespace cathedral::server
