// Reads a search's graph as moves, lines and owners.
#pragma once

#include <vector>

#include "engine/engine.hpp"
#include "engine/search/goal.hpp"

namespace cathedral {

void set_value(Candidate& candidate, Value value, Colour mover);

// The root's moves that were tried, best first. One with few visits is marked down by `caution` over their root.
// Only the first `lines` get a main line beyond the move itself.
std::vector<Candidate> rank_moves(const Graph& graph, NodeId root, const Position& position, Goal goal, float caution,
                                  int lines);

// Makes the figures follow the order. A turn that ranks lower for want of visits, or for the sake of the match, can't
// be said to be worth more: an estimate is held to the one above it, and a proven turn is left out.
void hold_to_order(std::vector<Candidate>& candidates);

// As Analysis::ownership: the mean of playouts that begin with the best move.
std::array<float, square_limit> likely_owners(Position position, const Candidate& best, Evaluator& evaluator,
                                              int samples, std::uint64_t seed);

}  // namespace cathedral
