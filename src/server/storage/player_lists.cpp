#include "server/storage/player_lists.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "notation/moves.hpp"
#include "server/ratings/glicko.hpp"
#include "server/storage/game_rows.hpp"
#include "server/storage/player_cards.hpp"
#include "server/storage/ratings_store.hpp"

namespace cathedral::server {

namespace {

Profile profile_in(const BoundStatement& row) {
    return {card_in(row),
            row["joined_at"].getInt64(),
            row["deviation"].getDouble(),
            row["volatility"].getDouble(),
            row["rated_games"].getInt(),
            row["won"].getInt(),
            row["drawn"].getInt(),
            row["lost"].getInt()};
}

// From a whole row of `games`.
ListedGame listed_game_in(Sql& sql, const BoundStatement& row) {
    ListedGame game{.key = row["key"].getInt64(),
                    .id = row["id"].getString(),
                    .terms = stored_terms(sql, row),
                    .status = row["status"].getString(),
                    .winner = row.text("winner"),
                    .ending = row.text("ending"),
                    .at = row.number("ended_at").value_or(row["created_at"].getInt64())};
    for (auto seat = sql.query("SELECT colour, player, name FROM seats WHERE game = ?", game.key); seat.next_row();) {
        const auto key = seat.number("player");
        const auto player = key ? card_of(sql, *key) : std::nullopt;
        game.seats[parse_colour(seat["colour"].getString())] =
            player ? Holder::of(*player) : Holder{.name = seat["name"].getString()};
    }
    if (game.terms.rated) game.changes = rating_changes_of(sql, game.key);
    return game;
}

ListPage<ListedGame> page_of_games(Sql& sql, BoundStatement&& rows) {
    ListPage<ListedGame> page;
    while (page.entries.size() < list_page_size) {
        if (!rows.next_row()) return page;
        page.entries.push_back(listed_game_in(sql, rows));
    }
    if (rows.next_row()) page.next = {page.entries.back().at, page.entries.back().key};
    return page;
}

}  // namespace

Profile profile_of(Sql& sql, const std::string& id) {
    BoundStatement row = sql.query("SELECT * FROM players WHERE id = ? AND NOT barred", id);
    if (!row.next_row()) throw no_such_player();
    return profile_in(row);
}

std::vector<RatingPoint> rating_history(Sql& sql, const Profile& profile, int max_points) {
    assert(max_points >= 2);
    std::vector<RatingPoint> points;
    const std::int64_t steps = std::min(profile.rated_games, max_points - 1);
    for (std::int64_t step = 0; steps > 0 && step <= steps; ++step) {
        const std::int64_t games = step * profile.rated_games / steps;
        BoundStatement row = sql.query("SELECT at, before, after FROM ratings WHERE player = ? AND number = ?",
                                       profile.player.key, std::max<std::int64_t>(games, 1));
        if (row.next_row())
            points.push_back({row["at"].getInt64(), shown_rating(row[games == 0 ? "before" : "after"].getDouble())});
    }
    return points;
}

ListPage<Profile> leaderboard(Sql& sql, const ListCursor& after) {
    BoundStatement rows = sql.query(
        R"(
        SELECT * FROM players WHERE rated_games > 0 AND NOT barred AND (rating, key) < (?, ?)
        ORDER BY rating DESC, key DESC)",
        after.order == ListCursor::start ? std::numeric_limits<double>::max() : std::bit_cast<double>(after.order),
        after.key);
    ListPage<Profile> page;
    double last_rating = 0;
    while (page.entries.size() < list_page_size) {
        if (!rows.next_row()) return page;
        page.entries.push_back(profile_in(rows));
        last_rating = rows["rating"].getDouble();
    }
    if (rows.next_row())
        page.next = {std::bit_cast<std::int64_t>(last_rating), page.entries.back().player.key,
                     after.passed + static_cast<int>(list_page_size)};
    return page;
}

ListPage<ListedGame> finished_games(Sql& sql, PlayerKey player, bool with_private, const ListCursor& after) {
    const std::string text = std::string("SELECT games.* FROM seats JOIN games ON key = game WHERE player = ?") +
                             (with_private ? "" : " AND seats.public") + R"(
        AND (seats.ended_at, game) < (?, ?) AND seats.ended_at IS NOT NULL AND ending IS NOT 'cancelled'
        ORDER BY seats.ended_at DESC, game DESC)";
    return page_of_games(sql, sql.query(text, player, after.order, after.key));
}

ListPage<ListedGame> games_to_watch(Sql& sql, const ListCursor& after) {
    return page_of_games(sql, sql.query(R"(
        SELECT * FROM games INDEXED BY games_to_watch WHERE status = 'playing' AND public AND key < ?
        ORDER BY key DESC)",
                                        after.key));
}

std::vector<ListedGame> unfinished_games(Sql& sql, PlayerKey player) {
    std::vector<ListedGame> games;
    BoundStatement rows = sql.query(R"(
        SELECT games.* FROM seats JOIN games ON key = game WHERE player = ? AND seats.ended_at IS NULL
        ORDER BY game DESC)",
                                    player);
    while (rows.next_row()) games.push_back(listed_game_in(sql, rows));
    return games;
}

std::vector<TournamentPart> tournament_parts(Sql& sql, PlayerKey player) {
    std::vector<TournamentPart> parts;
    BoundStatement row = sql.query(R"(
        WITH entered AS (SELECT tournament FROM entrants WHERE player = ?1)
        SELECT id, name, organiser = ?1 AS organised, key IN entered AS played FROM tournaments
        WHERE key IN (SELECT key FROM tournaments WHERE organiser = ?1 UNION SELECT tournament FROM entered)
        ORDER BY key DESC)",
                                   player);
    while (row.next_row())
        parts.push_back({row["id"].getString(), row["name"].getString(), row["organised"].getInt() != 0,
                         row["played"].getInt() != 0});
    return parts;
}

}  // namespace cathedral::server
