#include "server/services/lobby/lobby_service.hpp"

#include <algorithm>
#include <tuple>

#include "server/storage/player_cards.hpp"

namespace cathedral::server {

namespace {

constexpr auto time_between_pairings = std::chrono::milliseconds(250);
constexpr std::size_t max_listed_bots = 50;

// Empty for one who is barred or deleted.
std::optional<PlayerCard> card_if_playing(Sql& sql, PlayerKey key) {
    const std::optional<PlayerCard> card = card_of(sql, key);
    return card ? find_player(sql, card->id) : std::nullopt;
}

}  // namespace

LobbyService::LobbyService(Club& club) : club_(club), seeks_(club), house_(club, [this] { list_house_bots(); }) {
    list_house_bots();
}

bool LobbyService::answer(const Call& call, std::string_view type, const Fields& fields) {
    if (type == "pool") {
        follow_pool(call);
        return true;
    }
    if (type == "seek")
        seeks_.add(call, fields);
    else if (type == "unseek")
        seeks_.withdraw(*call.client);
    else
        return false;
    call.ok();
    return true;
}

void LobbyService::enter(Client& client) {
    if (client.player && client.player->bot) read_again(client.player->key);
}

void LobbyService::leave(Client& client) {
    followers_.erase(&client);
    seeks_.withdraw(client);
    if (client.player && club_.connections.of(client.player->key).empty()) bots_.erase(client.player->key);
}

void LobbyService::tick() {
    house_.tick();
    if (Uptime::Clock::now() < next_round_) return;
    next_round_ = Uptime::Clock::now() + time_between_pairings;
    seeks_.pair();
    if (!followers_.empty()) update_pool();
}

void LobbyService::on_game_changed(const Game& game, std::size_t /*first_new_event*/) {
    house_.on_game_changed(game);
    if (!game.rating_changes()) return;
    for (const Colour colour : both_colours)
        if (const auto player = game.player(colour); player && bots_.contains(player->key)) read_again(player->key);
}

void LobbyService::on_player_changed(PlayerKey player) { read_again(player); }

void LobbyService::read_again(PlayerKey player) try {
    const std::optional<PlayerCard> card = card_if_playing(club_.sql(), player);
    if (card) seeks_.refresh(*card);
    if (card && card->bot && (card->house ? club_.settings.house_bots : !club_.connections.of(player).empty()))
        bots_.insert_or_assign(player, *card);
    else
        bots_.erase(player);
} catch (const SQLite::Exception&) {
    return;  // The old name and rating will do.
}

void LobbyService::list_house_bots() {
    for (const auto& [player, level] : house_.levels()) read_again(player);
}

// With other followers, it gets the pool as they have it, so that asking costs little.
void LobbyService::follow_pool(const Call& call) {
    if (followers_.empty()) update_pool();
    followers_.insert(call.client.get());
    call.ok(pool_);
}

void LobbyService::update_pool() {
    Json pool{{"bots", listed_bots()}, {"seeks", seeks_.counts()}};
    if (pool == pool_) return;
    pool_ = std::move(pool);
    Json message{{"type", "pool"}};
    message.update(pool_);
    const SharedText text = share(text_of(message));
    for (Client* client : followers_) client->send(text);
}

// A crowd of new bots can't push out the house's, or those that have earned a rating.
Json LobbyService::listed_bots() const {
    std::vector<const PlayerCard*> order;
    order.reserve(bots_.size());
    for (const auto& [key, bot] : bots_) order.push_back(&bot);
    std::stable_sort(order.begin(), order.end(), [](const PlayerCard* a, const PlayerCard* b) {
        return std::tuple(a->house, !a->provisional, a->rating) > std::tuple(b->house, !b->provisional, b->rating);
    });
    order.resize(std::min(order.size(), max_listed_bots));
    Json list = Json::array();
    for (const PlayerCard* bot : order) {
        const auto level = house_.levels().find(bot->key);
        Json& entry = list.emplace_back(json_of(*bot));
        entry["house"] = bot->house;
        entry["level"] = level == house_.levels().end() ? Json() : Json(level->second);
    }
    return list;
}

}  // namespace cathedral::server
