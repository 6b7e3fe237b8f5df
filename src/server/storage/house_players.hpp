// The house bots' rows among the players. `house` holds a bot's level.
#pragma once

#include <map>

#include "server/game/player.hpp"
#include "server/storage/sql.hpp"

namespace cathedral::server {

// Each one's level.
std::map<PlayerKey, int> house_players(Sql& sql);

// Adds those that were never made. One that the host has renamed or barred stays so.
void add_house_players(Sql& sql);

}  // namespace cathedral::server
