#include "server/storage/game_rows.hpp"

#include <algorithm>
#include <cassert>

#include "notation/moves.hpp"
#include "server/storage/event_rows.hpp"
#include "server/storage/player_cards.hpp"
#include "server/storage/ratings_store.hpp"

namespace cathedral::server {

namespace {

constexpr std::array stage_names{"unplayed", "playing", "over"};

// What `get` makes of the value, or NULL.
template <class Value, class Get>
auto column_from(const std::optional<Value>& value, const Get& get) {
    return value ? std::optional(get(*value)) : std::nullopt;
}

std::int64_t insert_game(Sql& sql, const std::string& id, const Terms& terms, std::int64_t unix_time) {
    sql.run(R"(
        INSERT INTO games (id, rules, clock_seconds, clock_increment, previews, listed, days, rated, public, tournament,
            no_show_seconds, opponent, created_at, staged_at, stage)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'unplayed'))",
            id, to_string(terms.rules),
            column_from(terms.clock, [](const TimeControl& clock) { return clock.each_round.count(); }),
            column_from(terms.clock, [](const TimeControl& clock) { return clock.increment.count(); }), terms.previews,
            terms.listed, terms.days, terms.rated, terms.is_public, terms.tournament,
            column_from(terms.no_show, [](std::chrono::seconds time) { return time.count(); }),
            column_from(terms.opponent, [](const PlayerCard& player) { return player.key; }), unix_time, unix_time);
    return sql.last_key();
}

void put_seat(Sql& sql, std::int64_t key, Colour colour, const Holder& holder) {
    // Only here can no bar come between the check and the seat. An offer of a rematch may also outlast its maker.
    if (holder.player && sql.number("SELECT barred FROM players WHERE key = ?", holder.player->key) == 1)
        throw opponent_gone();
    sql.run(R"(
        INSERT OR REPLACE INTO seats (game, colour, player, name, secret_hash, ended_at, public)
        SELECT key, ?2, ?3, ?4, ?5, ended_at, public FROM games WHERE key = ?1)",
            key, name_of(colour), holder.key(), holder.player ? std::string() : holder.name, holder.secret_hash);
}

void put_ending(Sql& sql, std::int64_t key, const Result& result, std::int64_t unix_time) {
    sql.run("UPDATE games SET ended_at = ?, ending = ?, winner = ?, margin = ? WHERE key = ?", unix_time,
            name_of(result.ending), column_from(result.winner, [](Colour colour) { return name_of(colour); }),
            result.margin, key);
    sql.run("UPDATE seats SET ended_at = ? WHERE game = ?", unix_time, key);
    record_result(sql, key);
}

void load_holders(Sql& sql, std::int64_t key, Game& game) {
    int missing = (game.seat(dark) ? 1 : 0) + (game.seat(light) ? 1 : 0);
    for (auto row = sql.query("SELECT * FROM seats WHERE game = ?", key); row.next_row(); --missing) {
        Holder holder{.name = row["name"].getString(), .secret_hash = row["secret_hash"].getString()};
        if (const auto player = row.number("player")) holder.player = card_of(sql, *player);
        if (holder.player) holder.name = holder.player->name;
        game.set_holder(parse_colour(row["colour"].getString()), std::move(holder));
    }
    if (missing > 0) throw std::runtime_error("a seat is missing");
}

}  // namespace

GameUpdate update_between(const Game& before, const Game& after) {
    assert(before.events().size() <= after.events().size());
    GameUpdate update{
        .id = after.id(),
        .events = {after.events().begin() + static_cast<std::ptrdiff_t>(before.events().size()), after.events().end()}};
    if (before.stage() != after.stage() || after.stage() == Stage::unplayed || before.deadline() != after.deadline())
        update.row = {after.terms(), after.stage(), after.status(), after.match().result(), after.deadline()};
    for (const Colour colour : both_colours) {
        const auto& seat = after.seat(colour);
        if (seat && (!before.seat(colour) || before.seat(colour)->holder.key() != seat->holder.key()))
            update.seats.emplace_back(colour, seat->holder);
    }
    return update;
}

void put_game(Sql& sql, const GameUpdate& update, std::int64_t unix_time) {
    const bool is_new = !update.events.empty() && update.events.front().number == 1;
    const std::int64_t key = is_new ? insert_game(sql, update.id, update.row.value().terms, unix_time)
                                    : sql.number("SELECT key FROM games WHERE id = ?", update.id).value_or(0);
    if (const auto& row = update.row)
        sql.run("UPDATE games SET stage = ?, staged_at = ?, status = ?, deadline_ms = ? WHERE key = ?",
                stage_names.at(static_cast<std::size_t>(row->stage)), unix_time, name_of(row->status),
                column_from(row->deadline, [](Millis time) { return time.count(); }), key);
    for (const auto& [colour, holder] : update.seats) {
        put_seat(sql, key, colour, holder);
        // Only a claim changes a seat after the end.
        if (sql.number("SELECT ended_at FROM games WHERE key = ?", key)) count_result(sql, key, colour);
    }
    for (const Event& event : update.events) {
        insert_event(sql, key, event);
        if (event.as<event::Ended>() != nullptr) put_ending(sql, key, update.row.value().result.value(), unix_time);
    }
}

Terms stored_terms(Sql& sql, const BoundStatement& row) {
    Terms terms{.rules = parse_rules(row["rules"].getString()),
                .previews = row["previews"].getInt() != 0,
                .listed = row["listed"].getInt() != 0,
                .rated = row["rated"].getInt() != 0,
                .is_public = row["public"].getInt() != 0,
                .tournament = row.text("tournament")};
    if (const auto seconds = row.number("clock_seconds"))
        terms.clock = {std::chrono::seconds(*seconds), std::chrono::seconds(row["clock_increment"].getInt())};
    if (const auto days = row.number("days")) terms.days = static_cast<int>(*days);
    if (const auto seconds = row.number("no_show_seconds")) terms.no_show = std::chrono::seconds(*seconds);
    if (const auto opponent = row.number("opponent")) terms.opponent = card_of(sql, *opponent);
    return terms;
}

std::optional<Game> load_game(Sql& sql, const std::string& id) try {
    // While this row is open, the other statements see the same moment.
    BoundStatement stored = sql.query("SELECT * FROM games WHERE games.id = ?", id);
    if (!stored.next_row()) return std::nullopt;
    const std::int64_t key = stored["key"].getInt64();
    Game game(id, stored_terms(sql, stored));
    for (auto row = sql.query("SELECT * FROM events WHERE game = ? ORDER BY number", key); row.next_row();) {
        game.apply(event_in(row));
        if (game.events().back().number != row["number"].getInt()) throw std::runtime_error("an event is missing");
    }
    if (!game.exists()) throw std::runtime_error("it has no events");
    load_holders(sql, key, game);
    if (game.terms().rated && game.is_over()) game.set_rating_changes(rating_changes_of(sql, key));
    return game;
} catch (const SQLite::Exception& error) {
    throw Refused(Code::storage, problem_of(error));
} catch (const std::exception& error) {
    throw Refused(Code::storage, Problem("game-damaged", "the record of game {game} is damaged: {detail}",
                                         {{"game", id}, {"detail", error.what()}}));
}

bool is_damaged_game(const Refused& refused) { return refused.problem().code() == "game-damaged"; }

std::optional<Game> load_undamaged_game(Sql& sql, const std::string& id) try {
    return load_game(sql, id);
} catch (const Refused& refused) {
    if (!is_damaged_game(refused)) throw;
    return std::nullopt;
}

}  // namespace cathedral::server
