// Answers one question as cheaply as it can: can the mover force this margin? README.md here says how.
#pragma once

#include <memory>
#include <vector>

#include "prover/exchange.hpp"
#include "solver/solver.hpp"

namespace cathedral {

struct Try {
    Turn turn;
    double nodes = 0;  // a guess at the cost of proving the margin after the turn; huge if it probably fails
};

// Its tables last from call to call. With one thread, the same calls give the same answers and node counts on every
// machine. Guesses only order the work: every yes and no is exact.
class Prover {
public:
    static constexpr int max_megabytes = 2048;  // the largest table that the solver can index

    explicit Prover(std::size_t bytes = Solver::default_bytes, int threads = 1);
    Prover(Prover&& other) noexcept;
    Prover& operator=(Prover&& other) noexcept;
    ~Prover();

    // Nothing if the limits stopped the search.
    std::optional<bool> at_least(const Position& position, int margin, const SolveLimits& limits = {});

    // The same after a legal turn, for the player who takes it.
    std::optional<bool> at_least_after(const Position& position, const Turn& turn, int margin,
                                       const SolveLimits& limits = {});

    // A turn that is sure of that margin. Nothing if there is none, or if the limits stopped the search.
    std::optional<Turn> turn_reaching(const Position& position, int margin, const SolveLimits& limits = {});

    // The same two for the position reached. Over many replies they are far quicker, above all costliest first.
    std::optional<bool> at_least(const Exchange& exchange, int margin, const SolveLimits& limits = {});
    std::optional<Turn> turn_reaching(const Exchange& exchange, int margin, const SolveLimits& limits = {});

    // The mover's `count` most promising turns, the cheapest first. The round must not be over.
    std::vector<Try> tries(const Position& position, int margin, std::size_t count);

    // A guess at the cost of at_least.
    double expected_nodes(const Position& position, int margin);

    // For exact margins. It takes over the memory, so each forgets what it knew whenever the other is used.
    Solver& solver();

    // Since it was made, over all threads and with the solver's. A node takes a microsecond or two.
    std::uint64_t nodes() const;

    // Changes whenever the search does.
    static std::uint64_t signature();

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace cathedral
