#include "server/services/lobby/house_bots.hpp"

#include <algorithm>
#include <utility>

#include "server/storage/game_lists.hpp"
#include "server/storage/game_rows.hpp"
#include "server/storage/house_players.hpp"

namespace cathedral::server {

namespace {

constexpr Millis longest_house_thought = std::chrono::seconds(10);
constexpr int house_moves_to_plan_for = 20;
constexpr int max_house_games_a_tick = 20;  // each may have to be read from the disk

bool is_house_seat(const Game& game, std::optional<Colour> colour) {
    const std::optional<PlayerCard> player = colour ? game.player(*colour) : std::nullopt;
    return player && player->house;
}

bool is_challenge_to_house(const Game& game) {
    return game.is_waiting() && game.terms().opponent && game.terms().opponent->house;
}

bool has_offer_for_house(const Game& game) {
    return game.offer() != nullptr && is_house_seat(game, opponent(game.offer()->by().value()));
}

// Most of the house's unfinished games were abandoned on the opponent's turn.
std::vector<std::string> games_awaiting_house(Sql& sql, const std::map<PlayerKey, int>& levels) {
    std::vector<std::string> ids;
    for (const auto& [player, level] : levels) {
        for (std::string& id : challenges_to(sql, player, -1)) ids.push_back(std::move(id));
        for (std::string& id : unfinished_games_of(sql, player)) {
            const std::optional<Game> game = load_undamaged_game(sql, id);
            if (game && (is_house_seat(*game, game->to_move()) || has_offer_for_house(*game)))
                ids.push_back(std::move(id));
        }
    }
    return ids;
}

}  // namespace

HouseBots::HouseBots(Club& club, std::function<void()> on_ready)
    : club_(club), on_ready_(std::move(on_ready)), levels_(house_players(club.sql())) {
    if (!levels_.empty()) find_games();
    if (club_.settings.house_bots) add_players();
}

void HouseBots::add_players() {
    const auto levels = std::make_shared<std::map<PlayerKey, int>>();
    club_.write(
        [levels](Sql& sql) {
            add_house_players(sql);
            *levels = house_players(sql);
        },
        [this, levels](const Refused* failure) {
            if (failure != nullptr) {
                retries_.emplace_back([this] { add_players(); });
                return;
            }
            levels_ = *levels;
            on_ready_();
        });
}

void HouseBots::find_games() {
    const auto ids = std::make_shared<std::vector<std::string>>();
    club_.read([ids, levels = levels_](Sql& sql) { *ids = games_awaiting_house(sql, levels); },
               [this, ids](const Refused* failure) {
                   if (failure != nullptr) {
                       retries_.emplace_back([this] { find_games(); });
                       return;
                   }
                   due_.insert(ids->begin(), ids->end());
               });
}

void HouseBots::on_game_changed(const Game& game) {
    if (is_challenge_to_house(game) || has_offer_for_house(game)) due_.insert(game.id());
    think_about(game);
}

void HouseBots::tick() {
    if (!retries_.empty() && Uptime::Clock::now() >= next_retry_) {
        next_retry_ = Uptime::Clock::now() + std::chrono::seconds(1);
        for (const auto& retry : std::exchange(retries_, {})) retry();
    }
    for (int count = 0; count < max_house_games_a_tick && !due_.empty(); ++count)
        attend(due_.extract(due_.begin()).value());
    if (engine_)
        for (const HouseEngine::Answer& answer : engine_->take_answers()) play(answer);
}

void HouseBots::attend(const std::string& id) {
    Room* room = room_of(id);
    if (room == nullptr) return;
    const Game& game = room->game;
    think_about(game);
    const bool is_open = club_.settings.house_bots;
    if (is_challenge_to_house(game)) {
        change(*room, [is_open, bot = *game.terms().opponent](Referee& referee) {
            is_open ? referee.seat(Holder::of(bot)) : referee.decline(bot.key);
        });
    } else if (has_offer_for_house(game)) {
        // Only unrated games have takebacks.
        const event::Offered offer = *game.offer()->as<event::Offered>();
        const bool accept = offer.what == OfferKind::takeback || (offer.what == OfferKind::rematch && is_open);
        change(*room, [offer, number = game.offer()->number, accept](Referee& referee) {
            referee.answer(opponent(offer.by), number, accept);
        });
    }
}

void HouseBots::think_about(const Game& game) {
    if (!is_house_seat(game, game.to_move())) return;
    const Colour seat = game.to_move().value();
    const auto level = levels_.find(game.player(seat)->key);
    if (level == levels_.end() || std::exchange(thinking_[game.id()], game.turn()) == game.turn()) return;
    Millis time = longest_house_thought;
    if (game.clocks()) time = std::min(time, game.clocks()->left(seat, club_.moment().now) / house_moves_to_plan_for);
    if (!engine_) engine_.emplace();
    engine_->ask({.game = game.id(),
                  .turn = game.turn(),
                  .level = level->second,
                  .position = game.match().position(),
                  .lead = game.match().lead_into_last_round(seat),
                  .deadline = std::chrono::steady_clock::now() + time});
}

void HouseBots::play(const HouseEngine::Answer& answer) {
    const auto asked = thinking_.find(answer.game);
    if (asked == thinking_.end() || asked->second != answer.turn) return;
    thinking_.erase(asked);
    if (Room* room = room_of(answer.game))
        change(*room, [answer](Referee& referee) { referee.move(answer.mover, answer.turn, answer.move); });
}

Room* HouseBots::room_of(const std::string& id) try { return club_.rooms.find(id); } catch (const Refused& refused) {
    retry_if_passing(id, refused);
    return nullptr;
}

void HouseBots::change(Room& room, Edit edit) {
    club_.rooms.change(room, std::move(edit), [this, id = room.game.id()](const Refused* failure) {
        if (failure != nullptr) retry_if_passing(id, *failure);
    });
}

// Any other refusal means that the game has gone on without it.
void HouseBots::retry_if_passing(const std::string& id, const Refused& refused) {
    if (refused.code() == "storage" && !is_damaged_game(refused))
        retries_.emplace_back([this, id] { due_.insert(id); });
}

}  // namespace cathedral::server
