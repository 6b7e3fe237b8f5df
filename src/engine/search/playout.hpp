// Whole rounds played out by the network's policy. They show who is likely to own each square.
#pragma once

#include "base/random.hpp"
#include "network/evaluator.hpp"

namespace cathedral {

// Draws a move with chances in proportion to exp(logit / temperature). The round must not be over.
Move draw_move(const Position& position, Evaluator& evaluator, float temperature, Random& random);

// Plays on until nothing is left to contest.
Position play_out(Position position, Evaluator& evaluator, Random& random);

}  // namespace cathedral
