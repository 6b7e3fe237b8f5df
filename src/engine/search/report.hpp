// Reads a search's graph as moves, lines and owners.
#pragma once

#include <vector>

#include "engine/engine.hpp"
#include "engine/search/goal.hpp"

namespace cathedral {

void set_value(Candidate& candidate, Value value, Colour mover);

// The best `count` of the root's moves. One with few visits is marked down by `caution` over their root.
std::vector<Candidate> rank_moves(const Graph& graph, NodeId root, const Position& position, Goal goal, float caution,
                                  std::size_t count);

// Puts exact values in place of estimates. The first solved move is a best one.
std::vector<Candidate> with_solved(std::vector<Candidate> ranked, const std::vector<Candidate>& solved,
                                   std::size_t count);

// As Analysis::ownership: the mean of playouts that begin with the best move.
std::array<float, square_limit> likely_owners(Position position, const Candidate& best, Evaluator& evaluator,
                                              int samples, std::uint64_t seed);

}  // namespace cathedral
