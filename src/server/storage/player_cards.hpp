#pragma once

#include "server/game/player.hpp"
#include "server/storage/sql.hpp"

namespace cathedral::server {

// Empty if the player was deleted.
std::optional<PlayerCard> card_of(Sql& sql, PlayerKey key);

// Empty unless there is such a player who may play.
std::optional<PlayerCard> find_player(Sql& sql, const std::string& id);

}  // namespace cathedral::server
