// A match in words, one sentence to a line.
#pragma once

#include <string>
#include <vector>

#include "rules/match.hpp"

namespace cathedral::cli {

using Lines = std::vector<std::string>;

// The verdict on each area that the turn touches, and a skipped turn. The position is the one before the turn.
Lines tell_consequences(const Position& position, const Turn& turn);

// What was built, and then the consequences.
Lines tell_turn(const Position& position, const Turn& turn);

Lines tell_round_start(const Match& match);

// The round that has just ended, if one has, and the match too once that is over.
Lines tell_result(const Match& match);

Lines tell_rules(const Rules& rules);

// Each round's moves, in the form that --moves takes.
Lines tell_moves(const Match& match);

}  // namespace cathedral::cli
