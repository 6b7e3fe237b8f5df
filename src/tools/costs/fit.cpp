#include "tools/costs/fit.hpp"

#include "tools/costs/perceptron_fit.hpp"
#include "tools/training/learner.hpp"

namespace cathedral::costs {

namespace {

using training::batch_size;

constexpr float perceptron_rate = 0.002F;
constexpr float network_rate = 0.0015F;
constexpr std::size_t typical_inputs = 2000;
constexpr int replies_in_batch = 24;

// What the error in a cost weighs, beside the losses that the engine's network learns from.
constexpr float cost_weight = 3;

// The rate rises briefly, and then falls to nothing.
float share_of_rate(int batch, int batches) {
    const float done = static_cast<float>(batch) / static_cast<float>(batches);
    return std::min(20 * done, 1 - done);
}

template <class Sample>
const Sample& draw(const std::deque<Sample>& samples, Random& random) {
    return samples[random.below(static_cast<int>(samples.size()))];
}

// A copy of the engine's network that is learning something else. It is held to the engine's margins meanwhile.
class NetworkFit {
public:
    explicit NetworkFit(const network::Weights& weights) {
        state_->average = state_->weights = *training::as_floats(weights);
        gradient_->begin(state_->weights);
    }

    void add(const training::Sample& sample, Random& random, const training::HeadReader& reader = nullptr) {
        training::Sample turned = training::turned_at_random(sample, random);
        turned.example.margin = engine_.estimate(turned.position).margin;
        gradient_->add(turned, reader);
    }

    void take_step(float rate) {
        training::take_step(*state_, gradient_->sum(), rate);
        gradient_->begin(state_->weights);
    }

    std::shared_ptr<const network::Weights> weights() const { return training::rounded(state_->weights); }

private:
    std::unique_ptr<training::LearnerState> state_ = std::make_unique<training::LearnerState>();
    std::unique_ptr<training::Gradient> gradient_ = std::make_unique<training::Gradient>();
    Evaluator engine_{network::built_in_weights()};
};

prover::Features features_for(const prover::Guess& guess, float margin, const Evaluator::Head& head) {
    return prover::features_of(guess.quick, prover::lead_in(guess.position, margin, guess.winner, guess.target),
                               guess.target, head);
}

prover::Features features_for(const prover::Guess& guess, Evaluator& evaluator) {
    return features_for(guess, evaluator.estimate(guess.position).margin, evaluator.head_of(guess.position));
}

}  // namespace

float fit_careful(prover::CostModel& model, const Samples& samples, int batches, Random& random) {
    if (samples.outcomes.empty()) return 0;
    std::vector<prover::Features> typical;
    for (Evaluator evaluator(*model.for_loser); typical.size() < typical_inputs;)
        typical.push_back(features_for(draw(samples.outcomes, random).guess, evaluator));
    PerceptronFit careful(model.careful, std::span<const prover::Features>(typical));
    NetworkFit network(*model.for_loser);
    float errors = 0;
    int counted = 0;
    const auto add_outcome = [&](const Outcome& outcome, bool is_counted) {
        network.add({outcome.guess.position}, random, [&](const training::Channels& head, float margin) {
            const float error =
                careful.add(features_for(outcome.guess, margin, std::bit_cast<Evaluator::Head>(head)), outcome.label);
            errors += is_counted && outcome.label.is_exact ? std::abs(error) : 0;
            counted += is_counted && outcome.label.is_exact ? 1 : 0;
            training::Channels slope;
            for (int i = 0; i < network::channel_count; ++i)
                slope[i] = cost_weight * careful.slope_by(prover::feature_count - network::channel_count + i);
            return slope;
        });
    };
    for (int batch = 0; batch < batches; ++batch) {
        for (int i = 0; i < batch_size; ++i) {
            if (i < replies_in_batch && !samples.replies.empty())
                network.add(draw(samples.replies, random), random);
            else
                add_outcome(draw(samples.outcomes, random), batch >= batches * 9 / 10);
        }
        careful.take_step(perceptron_rate * share_of_rate(batch, batches));
        network.take_step(network_rate * share_of_rate(batch, batches));
    }
    model.careful = careful.network();
    model.for_loser = network.weights();
    return errors / static_cast<float>(std::max(counted, 1));
}

void fit_rough(prover::CostModel& model, const Samples& samples, int batches, Random& random) {
    if (samples.guesses.empty()) return;
    std::vector<prover::QuickFeatures> typical;
    while (typical.size() < typical_inputs) typical.push_back(draw(samples.guesses, random).quick);
    PerceptronFit rough(model.rough, std::span<const prover::QuickFeatures>(typical));
    Evaluator evaluator(*model.for_loser, 1 << 16);
    for (int batch = 0; batch < batches; ++batch) {
        for (int i = 0; i < batch_size; ++i) {
            const prover::Guess& guess = draw(samples.guesses, random);
            rough.add(guess.quick, {model.careful(features_for(guess, evaluator)), true});
        }
        rough.take_step(perceptron_rate * share_of_rate(batch, batches));
    }
    model.rough = rough.network();
}

void fit_tries(prover::CostModel& model, const Samples& samples, int batches, Random& random) {
    if (samples.tries.empty()) return;
    NetworkFit network(*model.for_winner);
    for (int batch = 0; batch < batches; ++batch) {
        for (int i = 0; i < batch_size; ++i) network.add(draw(samples.tries, random), random);
        network.take_step(network_rate * share_of_rate(batch, batches));
    }
    model.for_winner = network.weights();
}

}  // namespace cathedral::costs
