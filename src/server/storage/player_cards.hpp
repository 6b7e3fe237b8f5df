#pragma once

#include "server/game/player.hpp"
#include "server/storage/sql.hpp"

namespace cathedral::server {

// From a whole row of `players`.
PlayerCard card_in(const BoundStatement& row);

// Empty if the player was deleted.
std::optional<PlayerCard> card_of(Sql& sql, PlayerKey key);

// A deleted player's has no name.
PlayerCard card_even_if_deleted(Sql& sql, PlayerKey key);

// Empty unless there is such a player who may play.
std::optional<PlayerCard> find_player(Sql& sql, const std::string& id);

}  // namespace cathedral::server
