// How threads that all ask the same question divide its proof between them (ABDADA).
#pragma once

#include <array>
#include <atomic>
#include <optional>
#include <vector>

#include "solver/budget.hpp"
#include "solver/transposition_table.hpp"

namespace cathedral::solver {

// The moves that some thread is busy with, by hash. A collision costs only time.
using BusyMoves = std::array<std::atomic<std::uint32_t>, 4096>;

// One thread's part. It puts off the moves that others are busy with, and drops work that they have made needless.
class Teamwork {
public:
    // `busy` is null for a thread that works alone.
    Teamwork(BusyMoves* busy, const TranspositionTable& table, Budget& budget)
        : busy_(busy), table_(table), budget_(budget) {}

    // Forgets a search that an exception ended.
    void reset() {
        path_.clear();
        proof_.reset();
    }

    // Call these round the moves of each node. `enter` may interrupt the search, when a node above is already proven;
    // `leave` then ends the interruption at that node, and gives its proof.
    void enter(Key key, int target) {
        if (busy_ != nullptr) push(key, target);
    }

    std::optional<Proof> leave() { return busy_ != nullptr ? pop() : std::nullopt; }

    // For a move of the node last entered.
    bool is_taken(Move move) const {
        if (!is_sharing()) return false;
        const std::uint32_t mark = mark_of(move);
        return slot_of(mark).load(std::memory_order_relaxed) == mark;
    }

    // Returns search(), and shows the move as taken meanwhile.
    template <class Search>
    bool take(Move move, Search&& search) {
        if (!is_sharing()) return search();
        const std::uint32_t mark = mark_of(move);
        slot_of(mark).store(mark, std::memory_order_relaxed);
        const bool result = search();
        slot_of(mark).store(0, std::memory_order_relaxed);
        return result;
    }

private:
    struct Question {
        Key key;
        int target = 0;
    };

    // Below this, subtrees are too small to repay the traffic between cores.
    static constexpr std::size_t max_shared_depth = 7;

    bool is_sharing() const { return !path_.empty() && path_.size() <= max_shared_depth; }

    std::uint32_t mark_of(Move move) const {
        return static_cast<std::uint32_t>(scramble(path_.back().key.check + move.id()));
    }

    std::atomic<std::uint32_t>& slot_of(std::uint32_t mark) const { return (*busy_)[mark % busy_->size()]; }

    void push(Key key, int target);
    std::optional<Proof> pop();

    BusyMoves* busy_;
    const TranspositionTable& table_;
    Budget& budget_;
    std::vector<Question> path_;
    std::uint64_t next_check_ = 0;
    std::size_t proven_depth_ = 0;  // while interrupted
    std::optional<Proof> proof_;
};

}  // namespace cathedral::solver
