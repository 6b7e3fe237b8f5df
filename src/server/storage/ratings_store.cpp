#include "server/storage/ratings_store.hpp"

#include <algorithm>

#include "notation/moves.hpp"
#include "server/ratings/glicko.hpp"

namespace cathedral::server {

namespace {

constexpr double idle_period_seconds = 7 * 24 * 3600;

struct Contestant {
    PlayerKey key = 0;
    Rating rating;
    double score = 0;
};

// Empty unless the game is one to rate. One that either player could still have cancelled is not.
std::optional<Contestant> contestant_in(Sql& sql, std::int64_t game_key, Colour colour) {
    BoundStatement row = sql.query(R"(
        SELECT player, rating, deviation, volatility, winner, games.ended_at - rated_at AS idle
        FROM games JOIN seats ON game = games.key JOIN players ON players.key = player
        WHERE games.key = ? AND colour = ? AND rated AND ending NOT IN ('cancelled', 'forfeit') AND (
            tournament IS NOT NULL OR
            (SELECT count(DISTINCT events.colour) FROM events WHERE events.game = games.key AND kind = 'move') = 2))",
                                   game_key, name_of(colour));
    if (!row.next_row()) return std::nullopt;
    const Rating rating{row["rating"].getDouble(), row["deviation"].getDouble(), row["volatility"].getDouble()};
    const auto winner = row.text("winner");
    return Contestant{row["player"].getInt64(),
                      after_rest(rating, std::max(row["idle"].getDouble(), 0.0) / idle_period_seconds),
                      !winner                      ? 0.5
                      : *winner == name_of(colour) ? 1
                                                   : 0};
}

void store_rating(Sql& sql, std::int64_t game_key, Colour colour, const Contestant& player, const Rating& opponent) {
    const Rating after = after_period(player.rating, std::array{RatedResult{opponent, player.score}});
    sql.run(R"(
        UPDATE players SET rating = ?, deviation = ?, volatility = ?, rated_games = rated_games + 1,
            rated_at = (SELECT ended_at FROM games WHERE games.key = ?)
        WHERE key = ?)",
            after.value, after.deviation, after.volatility, game_key, player.key);
    sql.run(R"(
        INSERT INTO ratings (game, colour, player, number, before, after, at)
        SELECT ?, ?, key, rated_games, ?, rating, rated_at FROM players WHERE key = ?)",
            game_key, name_of(colour), player.rating.value, player.key);
}

}  // namespace

void record_result(Sql& sql, std::int64_t game_key) {
    for (const Colour colour : both_colours) count_result(sql, game_key, colour);
    const auto as_dark = contestant_in(sql, game_key, dark);
    const auto as_light = as_dark ? contestant_in(sql, game_key, light) : std::nullopt;
    if (!as_light) return;
    store_rating(sql, game_key, dark, *as_dark, as_light->rating);
    store_rating(sql, game_key, light, *as_light, as_dark->rating);
}

void count_result(Sql& sql, std::int64_t game_key, Colour colour) {
    BoundStatement row = sql.query(R"(
        SELECT player, winner FROM games JOIN seats ON game = key
        WHERE key = ? AND colour = ? AND player IS NOT NULL AND ending != 'cancelled')",
                                   game_key, name_of(colour));
    if (!row.next_row()) return;
    const auto winner = row.text("winner");
    sql.run("UPDATE players SET won = won + ?, drawn = drawn + ?, lost = lost + ? WHERE key = ?",
            winner == name_of(colour), !winner, winner == name_of(opponent(colour)), row["player"].getInt64());
}

std::optional<RatingChanges> rating_changes_of(Sql& sql, std::int64_t game_key) {
    std::optional<RatingChanges> changes;
    for (auto row = sql.query("SELECT colour, before, after FROM ratings WHERE game = ?", game_key); row.next_row();) {
        if (!changes) changes.emplace();
        (*changes)[parse_colour(row["colour"].getString())] = {shown_rating(row["before"].getDouble()),
                                                               shown_rating(row["after"].getDouble())};
    }
    return changes;
}

}  // namespace cathedral::server
