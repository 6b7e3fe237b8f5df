// What the solver has proven about the root's turns.
#pragma once

#include <vector>

#include "engine/engine.hpp"
#include "engine/search/goal.hpp"
#include "solver/solver.hpp"

namespace cathedral {

class RootProofs {
public:
    // It aims to prove the best `wanted` turns.
    RootProofs(Solver& solver, const Position& root, Goal goal, std::size_t wanted, bool with_lines);

    bool has_best() const { return !proven_.empty(); }

    bool is_complete() const { return complete_; }

    // Proves what it can: a best turn, then the search's favourites, then that no other turn beats those. Each solver
    // call has the limits afresh. `ranked` is the search's order, which settles ties.
    void extend(const std::vector<Candidate>& ranked, const SolveLimits& limits);

    // The best `wanted` turns, with exact values in place of estimates.
    std::vector<Candidate> merged_with(const std::vector<Candidate>& ranked) const;

private:
    bool prove_best(const std::vector<Candidate>& ranked, const SolveLimits& limits);
    bool prove_favourites(const std::vector<Candidate>& ranked, const SolveLimits& limits);
    bool prove_rest(const SolveLimits& limits);
    bool has(const Turn& turn) const;
    void add(const Turn& turn, int margin, const SolveLimits& limits);

    Solver& solver_;
    const Position& root_;
    Goal goal_;
    std::size_t wanted_;
    bool with_lines_;
    std::vector<Candidate> proven_;  // The first is a best turn.
    bool complete_ = false;
};

}  // namespace cathedral
