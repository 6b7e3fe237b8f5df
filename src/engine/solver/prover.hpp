// One thread's search, for any position under any rules.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/solver/endgame_search.hpp"

namespace cathedral::solver {

// Searches whole positions move by move, and hands over to EndgameSearch wherever that is exact.
class Prover {
public:
    Prover(Table& table, std::size_t packer_bytes)
        : table_(table), packer_(packer_bytes, budget_), endgames_(table, packer_, budget_) {}

    Prover(const Prover&) = delete;
    Prover& operator=(const Prover&) = delete;

    // Results mean nothing once the budget has stopped the search.
    Budget& budget() { return budget_; }

    const Budget& budget() const { return budget_; }

    void clear() { packer_.clear(); }

    // Empty until both players have built.
    std::optional<Endgame> cut_down(const Position& position);

    // Whether the mover can end at least `target` ahead. `game` is cut_down(position).
    bool reaches(const Position& position, const std::optional<Endgame>& game, int target);

    // The same after this turn, for the player who takes it.
    bool turn_reaches(const Position& position, const Turn& turn, int target);

    // Every legal move, the most promising first.
    std::vector<Move> ordered_moves(const Position& position, const std::optional<Endgame>& game) const;

private:
    Table& table_;
    Budget budget_;
    Packer packer_;
    EndgameSearch endgames_;
};

}  // namespace cathedral::solver
