#include "prover/prover.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "network/weights.hpp"
#include "prover/real_search.hpp"
#include "rules/random_move.hpp"
#include "solver/turns.hpp"

namespace cathedral {

using prover::Finding;
using prover::RealSearch;
using prover::RelaxedGame;

namespace {

// Starting threads is not worth it for less.
constexpr std::uint64_t nodes_before_racing = 2000;

// With less, a look at the reply as a shadow would leave too little for the other methods.
constexpr std::uint64_t nodes_for_an_exchange = 2000;

// Costs vary so widely that searches which guess a little differently end at very different times.
constexpr float racing_noise = 0.4F;

double nodes_for(float cost) { return double{portable_exp(cost)} * prover::nodes_per_unit; }

// The searches treat all margins beyond these alike.
int within_reach(int margin) { return std::clamp(margin, -squares_per_player, squares_per_player + 1); }

// A few small searches tell of almost any change. Raise the version after mending a fault that they would not meet.
std::uint64_t measure_signature() {
    constexpr std::uint64_t version = 3;
    std::uint64_t signature = scramble(checksum(embedded::costs()) + version) ^ checksum(embedded::weights());
    Random random(1);
    Position position;
    Prover prover(std::size_t{1} << 20);
    for (const int moves : {5, 4, 6}) {
        for (int move = 0; move < moves; ++move) position.play(random_move(position, random));
        prover.at_least(position, 1, {.nodes = 1500});
        Exchange exchange{position, {random_move(position, random)}};
        exchange.answer = prover.turn_reaching(exchange, -10, {.nodes = nodes_for_an_exchange});
        prover.at_least(exchange, 11, {.nodes = nodes_for_an_exchange});
        const auto guess = static_cast<std::uint64_t>(std::min(prover.expected_nodes(position, 1), 1e18));
        signature = scramble(scramble(signature + prover.nodes()) + guess);
    }
    return signature;
}

}  // namespace

class Prover::Impl {
public:
    Impl(std::size_t bytes, int threads) : bytes_(bytes), threads_(std::max(threads, 1)) {}

    // The exchange, if there is one, reaches the position.
    Finding find(const Position& position, int margin, const SolveLimits& limits, const Exchange* exchange) {
        const bool is_foregone = margin <= -squares_per_player || margin > squares_per_player;
        if (is_foregone || !RelaxedGame::covers(position))
            return {solver_for(position).at_least(position, margin, limits)};
        if (limits.nodes < nodes_for_an_exchange) exchange = nullptr;
        if (threads_ == 1) return leader().at_least(position, margin, limits, exchange);
        const Finding quick = leader().at_least(
            position, margin, {std::min(limits.nodes, nodes_before_racing), limits.should_stop}, exchange);
        return quick.reached || limits.nodes <= nodes_before_racing ? quick : race(position, margin, limits);
    }

    std::optional<Turn> turn_reaching(const Position& position, int margin, const SolveLimits& limits,
                                      const Exchange* exchange) {
        if (position.is_over()) return std::nullopt;
        const Finding finding = find(position, margin, limits, exchange);
        if (finding.reached != true) return std::nullopt;
        return finding.turn ? finding.turn : solver_for(position).turn_reaching(position, margin, limits);
    }

    // Under rules that the relaxed game never covers, the exact solver gets all the memory and every thread.
    Solver& solver_for(const Position& position) {
        return RelaxedGame::covers(position.rules()) ? leader().solver() : whole_solver();
    }

    Solver& whole_solver() {
        if (!solver_) {
            drop_tables();
            solver_.emplace(bytes_, threads_);
        }
        return *solver_;
    }

    RealSearch& leader() {
        if (searches_.empty()) {
            drop_tables();
            for (int thread = 0; thread < threads_; ++thread) {
                const prover::GuideSettings settings{.noise = thread == 0 ? 0 : racing_noise,
                                                     .seed = static_cast<std::uint64_t>(thread)};
                searches_.push_back(std::make_unique<RealSearch>(bytes_ / threads_, settings));
            }
        }
        return *searches_.front();
    }

    std::uint64_t nodes() const {
        std::uint64_t total = dropped_nodes_ + (solver_ ? solver_->nodes() : 0);
        for (const auto& search : searches_) total += search->nodes();
        return total;
    }

    double expected_nodes(const Position& position, Colour winner, int margin) {
        if (position.is_over()) return position.margin(winner) >= margin ? 1 : nodes_for(prover::hopeless);
        const float estimate = evaluator().estimate(position).margin;
        const float lead = (position.mover() == winner ? estimate : -estimate) - static_cast<float>(margin);
        return nodes_for(prover::cost_to_solve(position, lead));
    }

    std::vector<Try> tries_by_network(const Position& position, int margin, std::size_t count) {
        const auto best = keep_best(evaluator().rate_moves(position), std::clamp<std::size_t>(count, 20, 4096));
        std::vector<Try> found;
        for (const RatedMove rated : std::vector(best.begin(), best.end()))
            for (const Turn& turn : solver::turns_with(position, rated.move))
                found.push_back(
                    {turn, expected_nodes(solver::Successor(position, turn).position, position.mover(), margin)});
        return found;
    }

private:
    Finding race(const Position& position, int margin, const SolveLimits& limits) {
        std::atomic<bool> is_over = false;
        const auto run = [&](RealSearch* search, const std::function<bool()>& should_stop) {
            const auto is_done = [&] {
                return is_over.load(std::memory_order_relaxed) || (should_stop && should_stop());
            };
            const Finding finding = search->at_least(position, margin, {limits.nodes, is_done});
            if (finding.reached) is_over = true;
            return finding;
        };
        std::vector<std::future<Finding>> others;
        Finding finding;
        try {
            for (std::size_t index = 1; index < searches_.size(); ++index)
                others.push_back(std::async(std::launch::async, run, searches_[index].get(), nullptr));
            finding = run(searches_.front().get(), limits.should_stop);
        } catch (...) {
            is_over = true;  // as each future waits for its thread
            throw;
        }
        is_over = true;
        for (auto& other : others)
            if (const Finding found = other.get(); !finding.reached) finding = found;
        return finding;
    }

    // Made late, as reading the weights would delay an easy exact answer.
    Evaluator& evaluator() { return evaluator_ ? *evaluator_ : evaluator_.emplace(network::built_in_weights()); }

    void drop_tables() {
        dropped_nodes_ = nodes();
        searches_.clear();
        solver_.reset();
    }

    std::size_t bytes_;
    int threads_;
    std::uint64_t dropped_nodes_ = 0;
    std::vector<std::unique_ptr<RealSearch>> searches_;
    std::optional<Solver> solver_;
    std::optional<Evaluator> evaluator_;
};

Prover::Prover(std::size_t bytes, int threads) : impl_(std::make_unique<Impl>(bytes, threads)) {}

Prover::Prover(Prover&& other) noexcept = default;
Prover& Prover::operator=(Prover&& other) noexcept = default;
Prover::~Prover() = default;

std::optional<bool> Prover::at_least(const Position& position, int margin, const SolveLimits& limits) {
    return impl_->find(position, within_reach(margin), limits, nullptr).reached;
}

std::optional<bool> Prover::at_least(const Exchange& exchange, int margin, const SolveLimits& limits) {
    return impl_->find(exchange.reached(), within_reach(margin), limits, &exchange).reached;
}

std::optional<bool> Prover::at_least_after(const Position& position, const Turn& turn, int margin,
                                           const SolveLimits& limits) {
    const solver::Successor next(position, turn);
    const std::optional<bool> answer = at_least(next.position, next.target(within_reach(margin)), limits);
    return answer ? std::optional(next.reached(*answer)) : std::nullopt;
}

std::optional<Turn> Prover::turn_reaching(const Position& position, int margin, const SolveLimits& limits) {
    return impl_->turn_reaching(position, within_reach(margin), limits, nullptr);
}

std::optional<Turn> Prover::turn_reaching(const Exchange& exchange, int margin, const SolveLimits& limits) {
    return impl_->turn_reaching(exchange.reached(), within_reach(margin), limits, &exchange);
}

std::vector<Try> Prover::tries(const Position& position, int margin, std::size_t count) {
    margin = within_reach(margin);
    std::vector<Try> found;
    if (RelaxedGame::covers(position))
        for (const prover::Option& option : impl_->leader().moves_for(position, margin))
            found.push_back({{Move::from_id(option.id)}, nodes_for(option.cost)});
    if (const std::vector<Try> guided = found; guided.size() < count) {
        double dearest = 0;
        for (const Try& each : guided)
            if (each.nodes <= nodes_for(prover::dearest)) dearest = std::max(dearest, each.nodes);
        for (const Try& other : impl_->tries_by_network(position, margin, count))
            if (std::none_of(guided.begin(), guided.end(), [&](const Try& each) { return each.turn == other.turn; }))
                found.push_back({other.turn, other.nodes + dearest});
    }
    std::stable_sort(found.begin(), found.end(), [](const Try& a, const Try& b) { return a.nodes < b.nodes; });
    found.resize(std::min(found.size(), count));
    return found;
}

double Prover::expected_nodes(const Position& position, int margin) {
    margin = within_reach(margin);
    if (RelaxedGame::covers(position)) return nodes_for(impl_->leader().cost_of(position, margin));
    return std::min(impl_->expected_nodes(position, position.mover(), margin),
                    impl_->expected_nodes(position, opponent(position.mover()), 1 - margin));
}

Solver& Prover::solver() { return impl_->whole_solver(); }

std::uint64_t Prover::nodes() const { return impl_->nodes(); }

std::uint64_t Prover::signature() {
    static const std::uint64_t signature = measure_signature();
    return signature;
}

}  // namespace cathedral
