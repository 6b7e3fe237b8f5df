#include "tools/costs/cost_learner.hpp"

#include "tools/costs/fit.hpp"
#include "tools/costs/questions.hpp"

namespace cathedral::costs {

namespace {

constexpr float exploring_noise = 0.3F;
constexpr std::size_t search_bytes = std::size_t{256} << 20;
constexpr std::uint64_t fewest_questions = 25;
constexpr std::uint64_t most_for_any = 600'000;

// So that fitting takes about as long as the search.
constexpr std::uint64_t nodes_per_batch = 6000;

}  // namespace

Lesson CostLearner::learn(std::uint64_t nodes) {
    Lesson lesson = search(nodes);
    const Samples& samples = sampler_.samples();
    const auto batches = static_cast<int>(std::min<std::uint64_t>(nodes / nodes_per_batch + 2, 100'000));
    lesson.error = fit_careful(model_, samples, batches, random_);
    fit_rough(model_, samples, batches / 2, random_);
    fit_tries(model_, samples, batches / 4, random_);
    return lesson;
}

Lesson CostLearner::search(std::uint64_t nodes) {
    Lesson lesson;
    const std::uint64_t most_for_one = std::min(nodes / fewest_questions + 1, most_for_any);
    for (std::uint64_t spent = 0; spent < nodes; ++lesson.questions) {
        prover::RealSearch search(search_bytes, {&model_, exploring_noise, random_.next(), &sampler_});
        const Question question = random_question(most_for_one, search, random_);
        lesson.settled +=
            search.at_least(question.position, question.margin, {.nodes = question.nodes}).reached ? 1 : 0;
        spent += search.nodes() + 1;
        sampler_.end_run();
    }
    return lesson;
}

}  // namespace cathedral::costs
