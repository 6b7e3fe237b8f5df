#include "gtp/quick_proof.hpp"

#include <algorithm>

namespace cathedral::gtp {

namespace {

// Earlier in a round a proof all but never comes, and each try would cost the whole allowance.
constexpr int max_open_squares_for_quick_proof = 55;

}  // namespace

std::optional<Turn> quick_proof(Solver& solver, const Position& position, std::optional<int> lead) {
    if (count(position.open_ground()) > max_open_squares_for_quick_proof) return std::nullopt;
    const Rules& rules = position.rules();
    const int winning_margin = 1 - lead.value_or(rules.rounds == 1 ? rules.bonus.net_for(position.mover()) : 0);
    const SolveLimits limits{quick_proof_nodes};
    const std::optional<bool> wins =
        solver.at_least(position, std::clamp(winning_margin, -squares_per_player, squares_per_player + 1), limits);
    if (!wins) return std::nullopt;
    const Solution solution = solver.solve(position, limits);
    if (solution.margin.is_exact() || solution.margin.lower >= winning_margin) return solution.best;
    return *wins ? solver.turn_reaching(position, winning_margin, limits) : std::nullopt;
}

}  // namespace cathedral::gtp
