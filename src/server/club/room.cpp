#include "server/club/room.hpp"

#include <cassert>

namespace cathedral::server {

namespace {

constexpr auto time_between_phrases = std::chrono::seconds(2);

}  // namespace

void Room::add(Client& client, std::optional<Colour> seat) {
    assert(client.room == nullptr);
    client.room = this;
    client.seat = seat;
    if (seat) have_come_[*seat] = true;
    count(client, 1);
    followers_.insert(&client);
}

void Room::remove(Client& client) {
    assert(client.room == this);
    followers_.erase(&client);
    count(client, -1);
    client.room = nullptr;
    client.seat.reset();
}

void Room::remove_everyone() {
    for (Client* client : std::exchange(followers_, {})) remove(*client);
}

void Room::broadcast(std::string text) const {
    const SharedText shared = share(std::move(text));
    for (Client* client : followers_) client->send(shared);
}

Presence Room::presence() const {
    Presence all = presence_;
    for (const Colour colour : both_colours)
        if (const auto player = game.player(colour); player && player->house) ++all.devices[colour];
    return all;
}

std::array<bool, 2> Room::have_come() const {
    const Presence now = presence();
    return {have_come_[0] || now.devices[0] > 0, have_come_[1] || now.devices[1] > 0};
}

void Room::announce_watchers() {
    if (std::exchange(has_unannounced_watchers_, false)) broadcast(message::present(game, presence()));
}

bool Room::is_open_challenge() const {
    return game.terms().listed && game.is_waiting() &&
           (!game.terms().clock || presence_.devices[dark] + presence_.devices[light] > 0);
}

bool Room::has_abandoned_offer() const {
    const std::optional<Colour> offerer = game.offerer_of(OfferKind::rematch);
    return offerer && game.terms().clock && presence().devices[*offerer] == 0;
}

bool Room::may_say_phrase(Colour colour) {
    const auto now = std::chrono::steady_clock::now();
    if (spoke_at_[colour] && now - *spoke_at_[colour] < time_between_phrases) return false;
    spoke_at_[colour] = now;
    return true;
}

void Room::count(const Client& client, int change) {
    if (!client.seat) {
        presence_.watchers += change;
        has_unannounced_watchers_ = true;
        return;
    }
    int& devices = presence_.devices[*client.seat];
    const bool was_present = devices > 0;
    devices += change;
    assert(devices >= 0);
    if (was_present != (devices > 0) && is_followed()) broadcast(message::present(game, presence()));
}

}  // namespace cathedral::server
