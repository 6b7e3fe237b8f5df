#include "tools/costs/cost_learner.hpp"

#include "tools/costs/fit.hpp"
#include "tools/costs/questions.hpp"

namespace cathedral::costs {

namespace {

constexpr float exploring_noise = 0.3F;
constexpr std::size_t search_bytes = std::size_t{256} << 20;
constexpr std::uint64_t fewest_questions = 25;
constexpr float learning_rate = 0.003F;

template <std::size_t inputs, std::size_t first, std::size_t second>
float refit(prover::Perceptron<inputs, first, second>& network, const std::deque<Sample>& samples, int passes,
            Random& random) {
    if (samples.empty()) return 0;
    Fit<inputs, first, second> fit(network, samples);
    const float error = fit.run(passes * static_cast<int>(samples.size()) / fit.batch + 1, learning_rate, random);
    network = fit.network();
    return error;
}

}  // namespace

Lesson CostLearner::learn(std::uint64_t nodes) {
    Lesson lesson;
    const std::uint64_t most_for_one = nodes / fewest_questions + 1;
    const float highest_cost = portable_log(static_cast<float>(most_for_one) / prover::nodes_per_unit);
    for (std::uint64_t spent = 0; spent < nodes; ++lesson.questions) {
        prover::RealSearch search(search_bytes, {&model_, exploring_noise, random_.next(), &samples_});
        const Position position = random_opening(random_);
        const int margin = margin_costing(highest_cost - 5 * random_.fraction(), position, search, random_);
        lesson.settled += search.at_least(position, margin, {.nodes = most_for_one}).reached ? 1 : 0;
        spent += search.nodes() + 1;
        samples_.end_run();
    }
    fit(lesson);
    return lesson;
}

void CostLearner::fit(Lesson& lesson) {
    lesson.error = refit(model_.careful, samples_.outcomes(), 3, random_);

    // The rough network learns to foresee what the careful one will say.
    std::deque<Sample> guesses = samples_.guesses();
    for (Sample& guess : guesses) {
        guess.cost = model_.careful(guess.features);
        guess.is_exact = true;
    }
    refit(model_.rough, guesses, 2, random_);
}

}  // namespace cathedral::costs
