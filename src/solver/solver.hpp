// Exact values under every rule set. README.md here says how, and why each shortcut is sound.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "rules/position.hpp"
#include "solver/budget.hpp"

namespace cathedral {

namespace solver {
class Team;
}  // namespace solver

// A margin is the opponent's final points less the mover's, with best play by both. These are proven bounds on one.
struct MarginBounds {
    int lower = -squares_per_player;
    int upper = squares_per_player;

    bool is_exact() const { return lower == upper; }
};

struct Solution {
    MarginBounds margin;

    // Sure to reach margin.lower, so a best turn when the margin is exact. Empty only when the round is over.
    std::optional<Turn> best;
};

struct TurnValue {
    Turn turn;
    MarginBounds margin;  // for the player who takes the turn
};

// Its tables last from call to call, whatever the rules. One thread at a time may call it.
class Solver {
public:
    static constexpr std::size_t default_bytes = std::size_t{64} << 20;

    // `bytes` caps the tables, which touch memory only as they fill. With one thread, the same calls give the same
    // answers and node counts on every machine. WebAssembly builds use one thread.
    explicit Solver(std::size_t bytes = default_bytes, int threads = 1);
    Solver(Solver&& other) noexcept;
    Solver& operator=(Solver&& other) noexcept;
    ~Solver();

    // The mover's margin, or nothing if the limits stopped the search. A near guess saves time.
    std::optional<int> value(const Position& position, const SolveLimits& limits = {},
                             std::optional<int> guess = std::nullopt);

    std::optional<bool> at_least(const Position& position, int margin, const SolveLimits& limits = {});

    // A turn that is sure of that margin. Nothing if there is none, or if the limits stopped the search.
    std::optional<Turn> turn_reaching(const Position& position, int margin, const SolveLimits& limits = {});

    // value() and at_least() for the mover's margin after a legal turn.
    std::optional<int> value_after(const Position& position, const Turn& turn, const SolveLimits& limits = {},
                                   std::optional<int> guess = std::nullopt);
    std::optional<bool> at_least_after(const Position& position, const Turn& turn, int margin,
                                       const SolveLimits& limits = {});

    // Of equally good moves, one early in `try_first` is preferred.
    Solution solve(const Position& position, const SolveLimits& limits = {}, std::optional<int> guess = std::nullopt,
                   std::span<const Move> try_first = {});

    // Every legal turn, best first. Under captures=declared each choice of pieces to leave is a turn.
    std::vector<TurnValue> turn_values(const Position& position, const SolveLimits& limits = {});

    // Since it was made, over all threads.
    std::uint64_t nodes() const;

private:
    std::unique_ptr<solver::Team> team_;
};

}  // namespace cathedral
