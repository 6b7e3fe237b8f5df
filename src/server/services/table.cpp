#include "server/services/table.hpp"

namespace cathedral::server {

namespace {

constexpr auto time_between_phrases = std::chrono::seconds(2);

}  // namespace

void Table::add(Visitor& visitor, std::optional<Colour> seat) {
    visitor.table = this;
    visitor.seat = seat;
    count(visitor, 1);
    followers_.insert(&visitor);
}

void Table::remove(Visitor& visitor) {
    followers_.erase(&visitor);
    count(visitor, -1);
    visitor.table = nullptr;
    visitor.seat.reset();
}

void Table::remove_everyone() {
    for (Visitor* visitor : std::exchange(followers_, {})) remove(*visitor);
}

void Table::broadcast(std::string text) const {
    const SharedText shared = share(std::move(text));
    for (Visitor* visitor : followers_) visitor->send(shared);
}

void Table::announce_watchers() {
    if (std::exchange(has_unannounced_watchers_, false)) broadcast(message::present(game, presence_));
}

bool Table::may_speak(Colour colour) {
    const auto now = std::chrono::steady_clock::now();
    if (spoke_at_[colour] && now - *spoke_at_[colour] < time_between_phrases) return false;
    spoke_at_[colour] = now;
    return true;
}

void Table::count(const Visitor& visitor, int change) {
    if (!visitor.seat) {
        presence_.watchers += change;
        has_unannounced_watchers_ = true;
        return;
    }
    int& devices = presence_.devices[*visitor.seat];
    const bool was_present = devices > 0;
    devices += change;
    if (was_present != (devices > 0) && is_followed()) broadcast(message::present(game, presence_));
}

}  // namespace cathedral::server
