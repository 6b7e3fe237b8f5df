// One search from one position: spells of Monte Carlo search, each twice as long as the last, with the solver tried
// in between.
#pragma once

#include <atomic>
#include <chrono>

#include "engine/engine.hpp"
#include "engine/search/walker.hpp"
#include "engine/search/workspace.hpp"

namespace cathedral {

class Search {
public:
    // The round must not be over.
    Search(Workspace& workspace, const Tuning& tuning, const Position& root, const Request& request,
           std::uint64_t seed);

    // Searches to the request's limits, as far as is needed to pick a move.
    Move best_move();

    // The same, with progress reports, exact values for every line if possible, and ownership.
    Analysis analyze();

private:
    using Clock = std::chrono::steady_clock;

    Graph& graph() const { return *workspace_.graph; }

    Walker walker_for(Worker& worker, const std::function<bool()>& should_stop);
    bool add_root();
    void run();
    void run_playouts(std::uint64_t until);
    void make_room();
    bool must_stop();
    bool is_answered() const;
    void solve_root(std::uint64_t nodes);
    std::vector<Move> proven_line(Move first, const SolveLimits& limits);
    std::vector<Candidate> candidates(std::size_t count) const;
    Analysis report();

    Workspace& workspace_;
    const Tuning& tuning_;
    const Position root_;
    const Request& request_;
    const std::uint64_t seed_;
    const Clock::time_point start_ = Clock::now();
    const std::function<bool()> must_stop_ = [this] { return must_stop(); };

    NodeId root_id_ = no_node;
    std::size_t lines_ = 1;
    std::optional<Clock::time_point> next_report_;  // only for analyze()
    std::vector<Candidate> solved_;                 // The first is a best move.
    std::atomic<bool> stopped_ = false;
    alignas(64) std::atomic<std::uint64_t> playouts_ = 0;
};

}  // namespace cathedral
