#include "network/evaluator.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

#include "network/inference.hpp"
#include "network/move_rater.hpp"
#include "network/output_cache.hpp"
#include "rules/position_key.hpp"

namespace cathedral {

namespace {

// The network has learned only from even rounds, so it can't foresee the buildings of a head start. This is about what
// each adds to its estimate once it stands.
constexpr float squares_per_extra_building = 6;

float head_start_to_come(const Position& position) {
    if (!position.rules().head_start) return 0;
    const Colour mover = position.mover();
    return squares_per_extra_building *
           static_cast<float>(position.head_start_left(mover) - position.head_start_left(opponent(mover)));
}

// Logits side by side, so that many can be compared at once.
class LogitList {
public:
    explicit LogitList(std::span<const RatedMove> moves) : vector_count_((moves.size() + width - 1) / width) {
        assert(moves.size() <= network::max_moves);
        std::fill_n(&logits_[(vector_count_ - 1) * width], width, std::numeric_limits<float>::lowest());
        for (std::size_t i = 0; i < moves.size(); ++i) logits_[i] = moves[i].logit;
    }

    std::size_t count_above(float logit) const {
        network::Sums counts{};
        for (std::size_t i = 0; i < vector_count_; ++i)
            counts -= network::Sums(reinterpret_cast<const Floats*>(logits_.data())[i] > logit);
        return static_cast<std::size_t>(network::total_of(counts));
    }

private:
    using Floats = float __attribute__((vector_size(network::vector_bytes), may_alias));
    static constexpr std::size_t width = sizeof(Floats) / sizeof(float);

    std::size_t vector_count_;
    alignas(64) std::array<float, network::max_moves + 16> logits_;
};

// Drops most of the moves that aren't among the best `count`, by halving the range in which the last of those lies.
std::span<RatedMove> drop_worst(std::span<RatedMove> moves, std::size_t count) {
    constexpr std::size_t slack = 4;
    constexpr int max_halvings = 20;
    if (moves.size() <= count + slack) return moves;
    const LogitList logits(moves);
    float threshold = std::numeric_limits<float>::lowest();
    float guess = moves.front().logit;
    float step = 16;
    for (int halving = 0; halving < max_halvings; ++halving) {
        const std::size_t above = logits.count_above(guess);
        threshold = above >= count ? guess : threshold;
        if (above - count <= slack) break;
        step /= 2;
        guess += above >= count ? step : -step;
    }
    std::size_t kept = 0;
    for (const RatedMove rated : moves) {
        moves[kept] = rated;
        kept += rated.logit > threshold ? 1 : 0;
    }
    return moves.first(kept);
}

}  // namespace

struct Evaluator::Workspace {
    Workspace(const network::Weights& weights, std::size_t cache_bytes)
        : inference(weights), rater(weights), cache(cache_bytes, network::Inference::max_output_rows) {}

    const network::FixedChannels* output_for(const Position& position) {
        if (position.rules() != rules) cache.clear();
        rules = position.rules();
        const std::uint64_t key = key_of(position).hash();
        if (const auto* known = cache.find(key)) return known;
        const network::Features features(position);
        network::FixedChannels* output = cache.add(key, network::Inference::output_rows(features.vacant));
        inference.run(features, output);
        return output;
    }

    network::Inference inference;
    network::MoveRater rater;
    network::OutputCache cache;
    Rules rules;  // of the positions in the cache
    std::array<network::MoveFeatures, network::max_moves> described;
    std::array<RatedMove, network::max_moves> rated;
};

Evaluator::Evaluator(const network::Weights& weights, std::size_t cache_bytes)
    : weights_(weights), workspace_(std::make_unique<Workspace>(weights, cache_bytes)) {}

Evaluator::Evaluator(Evaluator&&) noexcept = default;
Evaluator::~Evaluator() = default;

Estimate Evaluator::estimate(const Position& position) {
    assert(!position.is_over());
    const network::FixedChannels& head = *workspace_->output_for(position);
    const float unit = network::points_per_unit(position.rules());
    const float square = unit / network::points_per_unit(Rules());
    return {static_cast<float>(position.margin(position.mover())) +
                unit * network::product_to_float(dot(head, weights_.margin)) + square * head_start_to_come(position),
            unit * std::max(network::product_to_float(dot(head, weights_.spread)), 0.F)};
}

Evaluator::Head Evaluator::head_of(const Position& position) {
    static_assert(Head().size() == network::channel_count);
    const network::FixedChannels& fixed = *workspace_->output_for(position);
    Head head;
    for (std::size_t i = 0; i < head.size(); ++i) head[i] = static_cast<float>(fixed[i]) / network::steps_per_unit;
    return head;
}

std::span<RatedMove> Evaluator::rate_moves(const Position& position, int enough) {
    assert(!position.is_over() && enough >= 4);
    Workspace& workspace = *workspace_;
    const network::FixedChannels* output = workspace.output_for(position);
    const auto count = static_cast<std::size_t>(describe_moves(position, workspace.described, enough));
    workspace.rater.rate(output, network::VacantSquares(position), {workspace.described.data(), count},
                         workspace.rated.data());
    return {workspace.rated.data(), count};
}

std::span<RatedMove> keep_best(std::span<RatedMove> moves, std::size_t count) {
    assert(count > 0);
    if (moves.empty()) return moves;
    moves = drop_worst(moves, count);
    // Counting the moves above each one takes more steps than a sort, but has no branch to guess wrong.
    const LogitList logits(moves);
    std::array<std::uint16_t, network::max_moves> ties;
    std::array<std::array<std::byte, sizeof(RatedMove)>, network::max_moves> sorted;  // bytes, which start unset
    std::fill_n(ties.begin(), moves.size(), 0);
    for (const RatedMove& rated : moves) {
        const std::size_t rank = logits.count_above(rated.logit);
        std::memcpy(&sorted[rank + ties[rank]++], &rated, sizeof rated);
    }
    moves = moves.first(std::min(count, moves.size()));
    std::memcpy(static_cast<void*>(moves.data()), sorted.data(), moves.size_bytes());
    return moves;
}

}  // namespace cathedral
