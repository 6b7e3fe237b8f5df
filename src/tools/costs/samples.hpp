// What the prover's runs teach: each guess at a cost beside what the cost turned out to be, and which moves mattered.
#pragma once

#include <deque>
#include <unordered_map>

#include "prover/guide.hpp"
#include "tools/training/gradient.hpp"

namespace cathedral::costs {

struct Label {
    float cost = 0;
    bool is_exact = false;  // or else the true cost is higher
};

struct Outcome {
    prover::Guess guess;
    Label label;
};

// The latest of each kind.
struct Samples {
    std::deque<Outcome> outcomes;
    std::deque<prover::Guess> guesses;     // tried or not
    std::deque<training::Sample> tries;    // with the largest shares for the cheapest
    std::deque<training::Sample> replies;  // and for the costliest
};

class Sampler : public prover::Observer {
public:
    explicit Sampler(std::uint64_t seed) : random_(seed) {}

    void guessed(std::uint64_t id, const prover::Guess& guess, float cost) override;
    void measured(std::uint64_t id, float cost, prover::Evidence evidence) override;
    void compared_tries(const Position& position, std::span<const prover::CostedMove> tries) override;
    void compared_replies(const Position& position, std::span<const prover::CostedMove> replies) override;

    // Takes in the last word on each guess.
    void end_run();

    const Samples& samples() const { return samples_; }

private:
    struct Open {
        Outcome outcome;
        std::optional<prover::Evidence> evidence;
    };

    bool is_wanted(float cost);
    void add_moves(std::deque<training::Sample>& samples, const Position& position,
                   std::span<const prover::CostedMove> moves, float liking);

    Random random_;
    std::vector<Open> open_;
    std::unordered_map<std::uint64_t, std::size_t> open_by_id_;
    Samples samples_;
};

}  // namespace cathedral::costs
