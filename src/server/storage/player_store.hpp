// Making and changing players. The server learns of each change of name or standing through a notice, as the host's
// commands make them from another process, and as a crash may come before it has acted.
#pragma once

#include <vector>

#include "server/game/player.hpp"
#include "server/storage/sql.hpp"

namespace cathedral::server {

// Tells this database from others.
std::string club_id(Sql& sql);

// Ignoring case, and whether barred or not.
std::optional<PlayerKey> player_named(Sql& sql, std::string_view name);

// Throws Refused if it is anyone's but the owner's.
void require_free_name(Sql& sql, std::string_view name, std::optional<PlayerKey> owner = std::nullopt);

// These take a name from player_name_from, and throw Refused if it is taken.
PlayerKey add_player(Sql& sql, const std::string& name, bool bot);
void rename_player(Sql& sql, PlayerKey player, const std::string& name);

void set_barred(Sql& sql, PlayerKey player, bool barred);

// Shuts the player out for good. The rest follows when the notice is closed.
void begin_deleting(Sql& sql, PlayerKey player);

struct PlayerNotice {
    PlayerKey player = 0;
    std::int64_t count = 0;
    bool barred = false;
    bool leaving = false;
};

std::vector<PlayerKey> players_with_notices(Sql& sql, int max_count);
PlayerNotice notice_of(Sql& sql, PlayerKey player);

// Erases a player who is leaving, whose games must have ended. If another change has come since, the notice stays.
void close_notice(Sql& sql, const PlayerNotice& notice);

}  // namespace cathedral::server
