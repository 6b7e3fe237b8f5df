// The ids of the games that need attention. All but the first are read from an index. A failure throws Refused.
#pragma once

#include <string>
#include <vector>

#include "server/game/record.hpp"
#include "server/storage/sql.hpp"

namespace cathedral::server {

std::vector<std::string> all_games(Sql& sql);

// Those with a clock and two players that have not ended.
std::vector<std::string> timed_games(Sql& sql);

// The newest that wait for an opponent, and have no clock. The oldest comes first.
std::vector<std::string> untimed_challenges(Sql& sql, int max_count);

std::vector<std::string> unplayed_games_untouched_since(Sql& sql, std::int64_t unix_time, int max_count);

// Correspondence games whose deadline comes by that uptime.
std::vector<std::string> games_due_by(Sql& sql, Millis uptime, int max_count);

// Those in which the player has a seat, oldest first.
std::vector<std::string> unfinished_games_of(Sql& sql, PlayerKey player);

// Those that keep a seat for the player, newest first.
std::vector<std::string> challenges_to(Sql& sql, PlayerKey player, int max_count);

// For the transaction that has just seated the player, unless a game is still `to_come`. Throws Refused if that makes
// more unfinished games than `max`.
void require_within_game_limit(Sql& sql, PlayerKey player, int max, int to_come = 0);

// Likewise, if one player now has too many challenges open to another.
void require_within_challenge_limit(Sql& sql, PlayerKey from, PlayerKey to);

}  // namespace cathedral::server
