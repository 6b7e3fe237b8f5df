// What may happen to a tournament. Each function throws Refused when the answer is no, and changes nothing for a
// request that was already granted.
#pragma once

#include "server/tournaments/tournament.hpp"

namespace cathedral::server::tournaments {

inline constexpr int max_entrants = 64;
inline constexpr int max_swiss_rounds = 15;

void require_organiser(const Tournament& tournament, PlayerKey asker);

// Players enter themselves. The organiser may enter a bot, and let back whoever they removed.
void join(Tournament& tournament, PlayerKey asker, const PlayerCard& player);

// From the rounds to come: a game in play goes on. The organiser may name anyone.
void withdraw(Tournament& tournament, PlayerKey asker, const std::string& player_id);

// For a player who was barred or deleted.
void expel(Tournament& tournament, PlayerKey player);

// The round and the board are counted from 1. With no outcome, the game's own counts again.
void correct(Tournament& tournament, int round, int board, std::optional<Outcome> outcome);

// Adds that round's pairings, whose games have no ids yet.
void begin_round(Tournament& tournament, int round);

// No more rounds. It is over once the games in play are, and cancelled if it has not begun.
void close(Tournament& tournament);

// The round is counted from 1.
const Pairings& pairings_in(const Tournament& tournament, int round);

}  // namespace cathedral::server::tournaments
