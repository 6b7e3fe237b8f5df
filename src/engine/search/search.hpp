// One search from one position: spells of Monte Carlo search, each twice as long as the last, with the solver tried
// in between.
#pragma once

#include <atomic>
#include <chrono>

#include "engine/engine.hpp"
#include "engine/search/root_proofs.hpp"
#include "engine/search/walker.hpp"
#include "engine/search/workspace.hpp"

namespace cathedral {

// Analysis adds progress reports, several lines, and ownership.
enum class Purpose : std::uint8_t { play, analysis };

class Search {
public:
    // The round must not be over.
    Search(Workspace& workspace, const Tuning& tuning, const Position& root, const Request& request, Purpose purpose,
           std::uint64_t seed);

    Analysis run();

private:
    using Clock = std::chrono::steady_clock;

    Graph& graph() const { return *workspace_.graph; }

    Walker walker_for(Worker& worker, const std::function<bool()>& should_stop);
    bool add_root();
    bool is_answered() const;
    bool is_clear(std::uint64_t limit) const;
    bool is_worth_solving(std::uint64_t spell) const;
    bool check_in();
    void run_playouts(std::uint64_t until);
    void run_playouts_until_clear(std::uint64_t until, std::uint64_t limit);
    void make_room();
    std::vector<Candidate> ranked() const;
    Analysis report();

    Workspace& workspace_;
    const Tuning& tuning_;
    const Position root_;
    const Request& request_;
    const Purpose purpose_;
    const std::uint64_t seed_;
    const Goal goal_;
    const Clock::time_point start_ = Clock::now();
    const std::function<bool()> check_in_ = [this] { return check_in(); };

    NodeId root_id_ = no_node;
    RootProofs proofs_;
    Clock::time_point last_report_ = start_;
    std::atomic<bool> stopped_ = false;
    alignas(64) std::atomic<std::uint64_t> playouts_ = 0;
};

}  // namespace cathedral
