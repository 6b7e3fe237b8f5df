#include "server/storage/device_store.hpp"

#include "server/game/secrets.hpp"
#include "server/players/credentials.hpp"

namespace cathedral::server {

namespace {

template <class Value>
std::vector<Device> devices_where(Sql& sql, std::string_view condition, const Value& value) {
    const std::string text = R"(
        SELECT devices.*, players.id AS player_id, name, bot FROM devices JOIN players ON players.key = player
        WHERE NOT barred AND )" +
                             std::string(condition) + " ORDER BY devices.key";
    std::vector<Device> devices;
    for (BoundStatement row = sql.query(text, value); row.next_row();)
        devices.push_back({.player = {row["player"].getInt64(), row["player_id"].getString(), row["name"].getString(),
                                      row["bot"].getInt() != 0, row["key"].getInt64()},
                           .id = row["id"].getString(),
                           .label = row["label"].getString(),
                           .secure = row["secure"].getInt() != 0,
                           .added_at = row["added_at"].getInt64(),
                           .seen_at = row["seen_at"].getInt64()});
    return devices;
}

std::optional<Device> only_device(const std::vector<Device>& devices) {
    return devices.empty() ? std::nullopt : std::optional(devices.front());
}

}  // namespace

std::optional<Device> find_device(Sql& sql, std::string_view token) {
    return only_device(devices_where(sql, "token_hash = ?", hash_of_token(token)));
}

std::optional<Device> device_of(Sql& sql, const Identity& identity) {
    return only_device(devices_where(sql, "devices.key = ?", identity.device));
}

std::vector<Device> devices_of(Sql& sql, PlayerKey player) { return devices_where(sql, "player = ?", player); }

std::string add_device(Sql& sql, PlayerKey player, const std::string& label, bool secure) {
    sql.run(R"(
        DELETE FROM devices WHERE key IN (
            SELECT key FROM devices WHERE player = ? ORDER BY seen_at DESC, key DESC LIMIT -1 OFFSET ?))",
            player, max_devices - 1);
    std::string token = new_token();
    sql.run(
        "INSERT INTO devices (id, player, token_hash, label, secure, added_at, seen_at) VALUES (?, ?, ?, ?, ?, ?6, ?6)",
        random_id(), player, hash_of_token(token), label, secure, unix_now());
    return token;
}

bool remove_device(Sql& sql, PlayerKey player, const std::string& id) {
    return sql.run("DELETE FROM devices WHERE player = ? AND id = ?", player, id) > 0;
}

void note_device_seen(Sql& sql, std::int64_t device) {
    sql.run("UPDATE devices SET seen_at = ? WHERE key = ?", unix_now(), device);
}

std::string renew_device_code(Sql& sql, std::int64_t device) {
    std::string code = new_device_code();
    sql.run("UPDATE devices SET code_hash = ?, code_expires_at = ? WHERE key = ?", hash_of_code(code),
            unix_now() + device_code_seconds, device);
    return code;
}

std::string renew_recovery_code(Sql& sql, PlayerKey player) {
    std::string code = new_recovery_code();
    sql.run("UPDATE players SET recovery_hash = ? WHERE key = ?", hash_of_code(code), player);
    return code;
}

PlayerKey owner_of_code(Sql& sql, std::string_view code) {
    BoundStatement row = sql.query(R"(
        SELECT key, barred FROM players
        WHERE recovery_hash = ?1 OR key = (SELECT player FROM devices WHERE code_hash = ?1 AND code_expires_at > ?2))",
                                   hash_of_code(code), unix_now());
    if (!row.next_row())
        throw Refused(Code::forbidden, Problem("wrong-code", "that code is wrong, used or out of date"));
    if (row["barred"].getInt() != 0)
        throw Refused(Code::forbidden, Problem("player-barred", "the host has barred this player"));
    return row["key"].getInt64();
}

void use_up_code(Sql& sql, std::string_view code) {
    sql.run("UPDATE devices SET code_hash = NULL, code_expires_at = NULL WHERE code_hash = ?", hash_of_code(code));
}

}  // namespace cathedral::server
