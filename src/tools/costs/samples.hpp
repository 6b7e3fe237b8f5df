// What the prover's runs teach: each guess at a cost, beside what the cost turned out to be.
#pragma once

#include <deque>
#include <unordered_map>

#include "prover/guide.hpp"

namespace cathedral::costs {

struct Sample {
    prover::Features features{};
    float cost = 0;
    bool is_exact = false;  // or else the true cost is higher
};

class Samples : public prover::Observer {
public:
    explicit Samples(std::uint64_t seed) : random_(seed) {}

    void guessed(std::uint64_t id, const prover::Features& features, float cost) override;
    void measured(std::uint64_t id, float cost, prover::Evidence evidence) override;

    // Takes in the last word on each guess, and forgets the oldest samples.
    void end_run();

    const std::deque<Sample>& outcomes() const { return outcomes_; }

    // Some of the guesses, tried or not. They have no cost.
    const std::deque<Sample>& guesses() const { return guesses_; }

private:
    struct Open {
        Sample sample;
        std::optional<prover::Evidence> evidence;
    };

    Random random_;
    std::vector<Open> open_;
    std::unordered_map<std::uint64_t, std::size_t> open_by_id_;
    std::deque<Sample> outcomes_;
    std::deque<Sample> guesses_;
};

}  // namespace cathedral::costs
