#pragma once

#include "server/game/game.hpp"
#include "server/storage/sql.hpp"

namespace cathedral::server {

// Runs once for each game, in the transaction that ends it, when its row and its seats are up to date.
void record_result(Sql& sql, std::int64_t game_key);

// Adds a game that has ended to the wins, draws or losses of that seat's player, who has only now claimed it.
void count_result(Sql& sql, std::int64_t game_key, Colour colour);

// Empty unless the game changed its players' ratings.
std::optional<RatingChanges> rating_changes_of(Sql& sql, std::int64_t game_key);

}  // namespace cathedral::server
