#include "prover/prover.hpp"

#include <algorithm>
#include <cmath>

#include "network/evaluator.hpp"
#include "network/weights.hpp"
#include "solver/turns.hpp"

namespace cathedral {

class Prover::Impl {
public:
    Impl(std::size_t bytes, int threads) : solver(bytes, threads) {}

    double guess(const Position& position, Colour winner, int margin) {
        if (position.is_over()) return position.margin(winner) >= margin ? 1 : 1e15;
        const double lead = (position.mover() == winner ? 1 : -1) * evaluator.estimate(position).margin - margin;
        return std::pow(10, std::clamp(count(position.open_ground()) / 6.0 - lead / 3, 0.0, 15.0));
    }

    Solver solver;
    Evaluator evaluator{network::built_in_weights()};
};

Prover::Prover(std::size_t bytes, int threads) : impl_(std::make_unique<Impl>(bytes, threads)) {}

Prover::Prover(Prover&& other) noexcept = default;
Prover& Prover::operator=(Prover&& other) noexcept = default;
Prover::~Prover() = default;

std::optional<bool> Prover::at_least(const Position& position, int margin, const SolveLimits& limits) {
    return impl_->solver.at_least(position, margin, limits);
}

std::optional<bool> Prover::at_least_after(const Position& position, const Turn& turn, int margin,
                                           const SolveLimits& limits) {
    return impl_->solver.at_least_after(position, turn, margin, limits);
}

std::optional<Turn> Prover::turn_reaching(const Position& position, int margin, const SolveLimits& limits) {
    return impl_->solver.turn_reaching(position, margin, limits);
}

std::vector<Try> Prover::tries(const Position& position, int margin, std::size_t count) {
    const auto best = keep_best(impl_->evaluator.rate_moves(position), std::clamp<std::size_t>(count, 20, 4096));
    std::vector<Try> found;
    for (const RatedMove rated : std::vector(best.begin(), best.end()))
        for (const Turn& turn : solver::turns_with(position, rated.move))
            found.push_back({turn, impl_->guess(solver::Successor(position, turn).position, position.mover(), margin)});
    std::stable_sort(found.begin(), found.end(), [](const Try& a, const Try& b) { return a.nodes < b.nodes; });
    found.resize(std::min(found.size(), count));
    return found;
}

double Prover::expected_nodes(const Position& position, int margin) {
    return impl_->guess(position, position.mover(), margin);
}

std::uint64_t Prover::nodes() const { return impl_->solver.nodes(); }

std::uint64_t Prover::signature() { return 1; }

}  // namespace cathedral
