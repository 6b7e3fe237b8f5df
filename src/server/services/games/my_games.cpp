#include "server/services/games/my_games.hpp"

#include <algorithm>

#include "server/storage/game_lists.hpp"

namespace cathedral::server {

namespace {

constexpr int max_challenges_in_my_games = 100;

Json as_mine(const Game& game, PlayerKey player, Moment moment) {
    Json mine = summary_of(game);
    mine["seat"] = colour_of(game.seat_of(player));
    mine["turn"] = game.turn();
    mine["left"] =
        game.is_on_the_clock() ? Json(game.clocks()->left(*game.clocks()->running(), moment.now).count()) : Json();
    return mine;
}

std::vector<Game> load_games_of(Sql& sql, PlayerKey player) {
    std::vector<Game> games;
    for (const auto& ids : {unfinished_games_of(sql, player), challenges_to(sql, player, max_challenges_in_my_games)}) {
        for (const std::string& id : ids)
            if (auto game = load_undamaged_game(sql, id)) games.push_back(std::move(*game));
    }
    return games;
}

bool changes_turn_or_status(const Event& event) {
    return event.as<event::Moved>() != nullptr || event.as<event::TookBack>() != nullptr ||
           event.as<event::Seated>() != nullptr || event.as<event::Ended>() != nullptr;
}

}  // namespace

bool MyGames::answer(const Call& call, std::string_view type, const Fields& /*fields*/) {
    if (type != "my-games") return false;
    const PlayerKey player = call.player().key;
    const auto stored = std::make_shared<std::vector<Game>>();
    changed_meanwhile_.try_emplace(call.client.get());
    club_.read([stored, player](Sql& sql) { *stored = load_games_of(sql, player); },
               [this, call, stored](const Refused* failure) {
                   failure == nullptr ? reply(call, *stored) : call.refuse(*failure);
                   changed_meanwhile_.erase(call.client.get());
               });
    return true;
}

void MyGames::reply(const Call& call, const std::vector<Game>& stored) {
    if (!club_.connections.contains(*call.client)) return;
    const std::map<std::string, Game>& changed = changed_meanwhile_.at(call.client.get());
    Json games = Json::array();
    for (const Game& game : stored)
        if (!changed.contains(game.id())) games.push_back(as_mine(game, call.player().key, club_.moment()));
    for (const auto& [id, game] : changed)
        if (!game.is_over()) games.push_back(as_mine(game, call.player().key, club_.moment()));
    followers_.insert(call.client.get());
    call.ok({{"games", std::move(games)}});
}

void MyGames::leave(Client& client) { followers_.erase(&client); }

void MyGames::on_game_changed(const Game& game, std::size_t first_new_event) {
    const auto news = std::span(game.events()).subspan(first_new_event);
    const bool was_claimed = news.empty();
    if (was_claimed || std::any_of(news.begin(), news.end(), changes_turn_or_status)) announce(game);
}

// To a list, it is as good as cancelled.
void MyGames::on_game_expired(const Game& game) {
    if (!game.exists() || game.is_over()) return;
    Game cancelled = game;
    cancelled.apply({.body = event::Ended{.ending = Ending::cancelled}});
    announce(cancelled);
}

void MyGames::announce(const Game& game) {
    for (const Colour colour : both_colours)
        if (const auto& seat = game.seat(colour); seat && seat->holder.player) tell(seat->holder.player->key, game);
    if (const auto& invited = game.terms().opponent; invited && !game.is_full()) tell(invited->key, game);
}

void MyGames::tell(PlayerKey player, const Game& game) {
    SharedText text;
    for (Client* client : club_.connections.of(player)) {
        if (const auto reading = changed_meanwhile_.find(client); reading != changed_meanwhile_.end())
            reading->second.insert_or_assign(game.id(), game);
        if (!followers_.contains(client)) continue;
        if (!text) text = share(text_of({{"type", "my-game"}, {"game", as_mine(game, player, club_.moment())}}));
        client->send(text);
    }
}

}  // namespace cathedral::server
