#include "tools/costs/samples.hpp"

namespace cathedral::costs {

namespace {

constexpr std::size_t most_samples = 600'000;

// A goal that is out of reach counts as dearer than this, and no more.
constexpr float highest_cost = 18;

void keep(std::deque<Sample>& samples, const Sample& sample) {
    samples.push_back(sample);
    if (samples.size() > most_samples) samples.pop_front();
}

}  // namespace

void Samples::guessed(std::uint64_t id, const prover::Features& features, float cost) {
    // Cheap ones are common, and matter least. Choosing by the guess, not the outcome, biases nothing.
    if (random_.fraction() > portable_exp((cost - 5) / 2)) return;
    if (open_by_id_.emplace(id, open_.size()).second) open_.push_back({{features}});
}

void Samples::measured(std::uint64_t id, float cost, prover::Evidence evidence) {
    const auto found = open_by_id_.find(id);
    if (found == open_by_id_.end()) return;
    Open& open = open_[found->second];
    if (open.evidence == prover::Evidence::proven) return;
    open.sample.cost = std::clamp(cost, 0.F, highest_cost);
    open.sample.is_exact = evidence != prover::Evidence::at_least;
    open.evidence = evidence;
}

void Samples::end_run() {
    for (const Open& open : open_) {
        if (open.evidence) keep(outcomes_, open.sample);
        if (random_.below(4) == 0) keep(guesses_, open.sample);
    }
    open_.clear();
    open_by_id_.clear();
}

}  // namespace cathedral::costs
