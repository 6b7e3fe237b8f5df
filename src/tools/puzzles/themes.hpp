// What a puzzle is about, from the facts of the rules alone.
#pragma once

#include "tools/puzzles/puzzle.hpp"

namespace cathedral::puzzles {

// The same city with the other player to move, who must have a move.
Position with_turn_passed(const Position& position);

// The squares of that player's buildings which the opponent could capture with one move.
Bitboard in_danger(const Position& position, Colour colour);

// A quick test that needs no solver. False only when the position can't have that theme.
bool might_have(Theme theme, const Position& position);

std::optional<Theme> theme_of(const Steps& steps);

// Whether capturing a building that is in danger is the best answer to at least a third of the moves.
bool is_threat_real(const Step& step);

}  // namespace cathedral::puzzles
