#include "server/storage/player_store.hpp"

#include "server/game/secrets.hpp"
#include "server/players/player_name.hpp"

namespace cathedral::server {

std::string club_id(Sql& sql) {
    BoundStatement row = sql.query("SELECT id FROM club");
    return row.next_row() ? row["id"].getString() : "";
}

std::optional<PlayerKey> player_named(Sql& sql, std::string_view name) {
    return sql.number("SELECT key FROM players WHERE name_key = ?", name_key_of(name));
}

void require_free_name(Sql& sql, std::string_view name, std::optional<PlayerKey> owner) {
    if (const auto holder = player_named(sql, name); holder && holder != owner)
        throw Refused(Code::taken, Problem("name-taken", "that name is taken"));
}

PlayerKey add_player(Sql& sql, const std::string& name, bool bot) {
    require_free_name(sql, name);
    sql.run("INSERT INTO players (id, name, name_key, bot) VALUES (?, ?, ?, ?)", random_id(), name, name_key_of(name),
            bot);
    return sql.last_key();
}

void rename_player(Sql& sql, PlayerKey player, const std::string& name) {
    require_free_name(sql, name, player);
    sql.run("UPDATE players SET name = ?, name_key = ?, notices = notices + 1 WHERE key = ?", name, name_key_of(name),
            player);
}

void set_barred(Sql& sql, PlayerKey player, bool barred) {
    sql.run("UPDATE players SET barred = ?, notices = notices + 1 WHERE key = ?", barred, player);
}

void begin_deleting(Sql& sql, PlayerKey player) {
    sql.run("DELETE FROM devices WHERE player = ?", player);
    sql.run("UPDATE players SET barred = 1, leaving = 1, recovery_hash = NULL, notices = notices + 1 WHERE key = ?",
            player);
}

std::vector<PlayerKey> players_with_notices(Sql& sql, int max_count) {
    std::vector<PlayerKey> players;
    for (auto row = sql.query("SELECT key FROM players WHERE notices > 0 LIMIT ?", max_count); row.next_row();)
        players.push_back(row["key"].getInt64());
    return players;
}

PlayerNotice notice_of(Sql& sql, PlayerKey player) {
    BoundStatement row = sql.query("SELECT notices, barred, leaving FROM players WHERE key = ?", player);
    if (!row.next_row()) return {player};
    return {player, row["notices"].getInt64(), row["barred"].getInt() != 0, row["leaving"].getInt() != 0};
}

void close_notice(Sql& sql, const PlayerNotice& notice) {
    sql.run("UPDATE players SET notices = 0 WHERE key = ? AND notices = ?", notice.player, notice.count);
    if (!notice.leaving) return;
    sql.run("UPDATE seats SET secret_hash = '' WHERE player = ? AND secret_hash != ''", notice.player);
    sql.run(R"(
        UPDATE players SET deleted = 1, name = '', name_key = NULL, joined_at = 0, rated_at = NULL,
            won = 0, drawn = 0, lost = 0
        WHERE key = ?)",
            notice.player);
}

}  // namespace cathedral::server
