#include "tools/costs/samples.hpp"

#include <algorithm>

namespace cathedral::costs {

namespace {

constexpr std::size_t most_samples = 1'000'000;

// A goal that is out of reach counts as dearer than this, and no more.
constexpr float highest_cost = 20;

// A search is given up just when its guess has risen, so that guess is too high, by about this much if it is large.
// Labels that kept it would drive the guesses up from lesson to lesson.
constexpr float excess_when_given_up = 1;
constexpr float excess_when_scouted = 0.3F;
constexpr float large_cost = 6;

// How a move's logit should change with its cost.
constexpr float liking_for_tries = -1.5F;
constexpr float liking_for_replies = 1;

template <class Sample>
void keep(std::deque<Sample>& samples, const Sample& sample) {
    samples.push_back(sample);
    if (samples.size() > most_samples) samples.pop_front();
}

}  // namespace

// Cheap ones are common, and matter least. Choosing by the guess, not the outcome, biases nothing.
bool Sampler::is_wanted(float cost) { return random_.fraction() <= portable_exp((cost - 5) / 2); }

void Sampler::guessed(std::uint64_t id, const prover::Guess& guess, float cost) {
    if (is_wanted(cost) && open_by_id_.emplace(id, open_.size()).second) open_.push_back({{guess}});
}

void Sampler::measured(std::uint64_t id, float cost, prover::Evidence evidence) {
    const auto found = open_by_id_.find(id);
    if (found == open_by_id_.end()) return;
    Open& open = open_[found->second];
    if (open.evidence == prover::Evidence::proven) return;
    const bool is_given_up = evidence == prover::Evidence::at_least;
    cost = std::clamp(cost, 0.F, highest_cost);
    if (evidence != prover::Evidence::proven)
        cost -= (is_given_up ? excess_when_given_up : excess_when_scouted) * std::min(cost / large_cost, 1.F);
    open.outcome.label = {cost, !is_given_up};
    open.evidence = evidence;
}

void Sampler::compared_tries(const Position& position, std::span<const prover::CostedMove> tries) {
    add_moves(samples_.tries, position, tries, liking_for_tries);
}

void Sampler::compared_replies(const Position& position, std::span<const prover::CostedMove> replies) {
    add_moves(samples_.replies, position, replies, liking_for_replies);
}

void Sampler::add_moves(std::deque<training::Sample>& samples, const Position& position,
                        std::span<const prover::CostedMove> moves, float liking) {
    if (moves.size() < 2) return;
    std::vector sorted(moves.begin(), moves.end());
    std::stable_sort(sorted.begin(), sorted.end(), [&](auto a, auto b) { return a.cost * liking > b.cost * liking; });
    const float best = sorted.front().cost;
    if (best > highest_cost || !is_wanted(best - 1)) return;
    training::Example example;
    example.rated_count = static_cast<std::uint8_t>(std::min<std::size_t>(sorted.size(), training::max_rated_moves));
    for (std::size_t i = 0; i < example.rated_count; ++i) {
        example.rated[i] = sorted[i].move;
        example.shares[i] = static_cast<std::uint16_t>(60000 * portable_exp((sorted[i].cost - best) * liking));
    }
    keep(samples, {position, example});
}

void Sampler::end_run() {
    for (const Open& open : open_) {
        if (open.evidence) keep(samples_.outcomes, open.outcome);
        if (random_.below(16) == 0) keep(samples_.guesses, open.outcome.guess);
    }
    open_.clear();
    open_by_id_.clear();
}

}  // namespace cathedral::costs
