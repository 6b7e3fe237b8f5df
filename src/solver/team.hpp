// The threads of one solver, and the table that they share.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <thread>
#include <vector>

#include "solver/position_search.hpp"

namespace cathedral::solver {

class Team {
public:
    Team(std::size_t bytes, int threads);

    std::uint64_t nodes() const;

    // The calling thread's.
    PositionSearch& leader() { return *searches_.front(); }

    // The limits hold for every question until the next start, and must live as long.
    void start(const SolveLimits& limits);

    // As PositionSearch::reaches, but empty when stopped.
    std::optional<bool> reaches(const Position& position, const std::optional<Endgame>& game, int target);

    // The same after this turn, for the player who takes it.
    std::optional<bool> turn_reaches(const Position& position, const Turn& turn, int target);

private:
    struct Question {
        const Position& position;
        const std::optional<Endgame>& game;
        int target;
        std::uint64_t call_helpers_at;  // a count of the leader's nodes
    };

    void call_helpers_if_due();
    void dismiss_helpers();

    TranspositionTable table_;
    std::unique_ptr<BusyMoves> busy_;
    std::vector<std::unique_ptr<PositionSearch>> searches_;
    std::vector<std::thread> helpers_;
    const Question* question_ = nullptr;
    std::atomic<bool> dismissed_ = false;
    SolveLimits leader_limits_;
    SolveLimits helper_limits_;
};

}  // namespace cathedral::solver
