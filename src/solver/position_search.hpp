// One thread's search, for any position under any rules.
#pragma once

#include <optional>
#include <vector>

#include "solver/endgame_search.hpp"

namespace cathedral::solver {

// Of the whole position and its rules.
Key table_key(const Position& position);

// Searches whole positions move by move, and hands over to EndgameSearch wherever that is exact.
class PositionSearch {
public:
    PositionSearch(TranspositionTable& table, BusyMoves* busy, std::size_t packer_bytes)
        : table_(table),
          packer_(packer_bytes, budget_),
          teamwork_(busy, table, budget_),
          endgames_(table, packer_, budget_, teamwork_) {}

    PositionSearch(const PositionSearch&) = delete;
    PositionSearch& operator=(const PositionSearch&) = delete;

    void start(const SolveLimits& limits) {
        budget_.start(limits);
        teamwork_.reset();
    }

    // Results mean nothing once the budget has stopped the search.
    const Budget& budget() const { return budget_; }

    // Empty until both players have built.
    std::optional<Endgame> cut_down(const Position& position);

    // Whether the mover can end at least `target` ahead. `game` is cut_down(position).
    bool reaches(const Position& position, const std::optional<Endgame>& game, int target);

    // Every legal move, the most promising first.
    std::vector<Move> ordered_moves(const Position& position, const std::optional<Endgame>& game);

private:
    std::optional<Move> find_winner(const Position& position, const std::optional<Endgame>& game, int target);
    bool move_reaches(const Position& position, Move move, int target);

    TranspositionTable& table_;
    Budget budget_;
    Packer packer_;
    Teamwork teamwork_;
    EndgameSearch endgames_;
};

}  // namespace cathedral::solver
