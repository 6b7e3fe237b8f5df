#include "server/storage/game_lists.hpp"

namespace cathedral::server {

namespace {

constexpr int max_challenges_to_one_player = 5;

template <class... Values>
std::vector<std::string> game_ids(Sql& sql, std::string_view text, const Values&... values) {
    return refuse_on_failure([&] {
        std::vector<std::string> ids;
        for (auto row = sql.query(text, values...); row.next_row();) ids.push_back(row["id"].getString());
        return ids;
    });
}

}  // namespace

std::vector<std::string> all_games(Sql& sql) { return game_ids(sql, "SELECT id FROM games ORDER BY key"); }

std::vector<std::string> timed_games(Sql& sql) {
    return game_ids(sql, R"(
        SELECT id FROM games INDEXED BY games_on_the_clock WHERE status = 'playing' AND clock_seconds IS NOT NULL)");
}

std::vector<std::string> untimed_challenges(Sql& sql, int max_count) {
    return game_ids(sql, R"(
        SELECT id FROM (
            SELECT id, key FROM games INDEXED BY games_listed
            WHERE status = 'waiting' AND listed AND clock_seconds IS NULL ORDER BY key DESC LIMIT ?)
        ORDER BY key)",
                    max_count);
}

std::vector<std::string> unplayed_games_untouched_since(Sql& sql, std::int64_t unix_time, int max_count) {
    return game_ids(sql, R"(
        SELECT id FROM games INDEXED BY games_to_expire
        WHERE stage = 'unplayed' AND deadline_ms IS NULL AND tournament IS NULL AND staged_at < ? LIMIT ?)",
                    unix_time, max_count);
}

std::vector<std::string> games_due_by(Sql& sql, Millis uptime, int max_count) {
    return game_ids(sql, "SELECT id FROM games INDEXED BY games_by_deadline WHERE deadline_ms <= ? LIMIT ?",
                    uptime.count(), max_count);
}

std::vector<std::string> unfinished_games_of(Sql& sql, PlayerKey player) {
    return game_ids(sql, R"(
        SELECT id FROM seats INDEXED BY seats_by_player JOIN games ON key = game
        WHERE player = ? AND seats.ended_at IS NULL ORDER BY game)",
                    player);
}

std::vector<std::string> challenges_to(Sql& sql, PlayerKey player, int max_count) {
    return game_ids(sql, R"(
        SELECT id FROM games INDEXED BY games_by_opponent
        WHERE opponent = ? AND status = 'waiting' ORDER BY key DESC LIMIT ?)",
                    player, max_count);
}

void require_within_game_limit(Sql& sql, PlayerKey player, int max, int to_come) {
    if (sql.number("SELECT count(*) FROM seats WHERE player = ? AND ended_at IS NULL", player) > max - to_come)
        throw Refused(Code::limit,
                      Problem("too-many-unfinished", "a player may have {max} unfinished games", {{"max", max}}));
}

void require_within_challenge_limit(Sql& sql, PlayerKey from, PlayerKey to) {
    const auto open = sql.number(R"(
        SELECT count(*) FROM seats CROSS JOIN games ON key = game
        WHERE player = ? AND seats.ended_at IS NULL AND opponent = ? AND status = 'waiting')",
                                 from, to);
    if (open > max_challenges_to_one_player)
        throw Refused(Code::limit, Problem("too-many-challenges", "that player has {max} challenges of yours to answer",
                                           {{"max", max_challenges_to_one_player}}));
}

}  // namespace cathedral::server
