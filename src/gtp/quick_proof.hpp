// What the solver can settle in a moment, for a player with no time to search.
#pragma once

#include <optional>

#include "solver/solver.hpp"

namespace cathedral::gtp {

// A few milliseconds' work. It is counted in nodes, so that a busy machine costs time and not the win.
inline constexpr std::uint64_t quick_proof_nodes = 2000;

// A best turn, or else one that is sure to win, if either can be proven at once. `lead` is as a Request has it.
std::optional<Turn> quick_proof(Solver& solver, const Position& position, std::optional<int> lead);

}  // namespace cathedral::gtp
