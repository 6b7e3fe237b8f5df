// A turn as one small number, which depends only on the rules.
#pragma once

#include <cstdint>
#include <vector>

#include "tools/proof/claim.hpp"

namespace cathedral::proof {

// The move's id plus one. Above that is a bit for each piece that it could capture, set if the piece is left standing.
using TurnCode = std::uint32_t;

// Stands in for the turn of a player who is skipped, so that replies and answers always alternate.
inline constexpr TurnCode no_turn = 0;

inline constexpr int move_code_bits = 13;
static_assert(Move::id_limit < 1 << move_code_bits);

TurnCode code_of(const Position& position, const Turn& turn);

// Throws InputError unless the code is a legal turn.
Turn turn_of(const Position& position, TurnCode code);

// Likewise, except that no_turn changes nothing.
Position after(Position position, TurnCode code);

// The loser's turns in rising order, or only no_turn if the winner is to move.
std::vector<TurnCode> replies_in(const Position& position, Colour winner);

}  // namespace cathedral::proof
