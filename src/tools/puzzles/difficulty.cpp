#include "tools/puzzles/difficulty.hpp"

#include <algorithm>

#include "base/portable_math.hpp"

namespace cathedral::puzzles {

namespace {

// About as careless as a lapse at the middle levels.
constexpr float pupil_temperature = 1.5F;

constexpr float min_easy_chance = 0.4F;
constexpr float min_medium_chance = 0.1F;

float solving_chance(const Steps& steps, const Step& step, Evaluator& evaluator) {
    const std::span<const RatedMove> rated = evaluator.rate_moves(step.position);
    const std::vector<RatedMove> moves(rated.begin(), rated.end());
    float all = 0;
    float solving = 0;
    for (const RatedMove& move : moves) {
        const float weight = portable_exp(move.logit / pupil_temperature);
        const Choice& choice = *std::find_if(step.choices.begin(), step.choices.end(),
                                             [&](const Choice& known) { return known.move == move.move; });
        all += weight;
        if (choice.loss == 0)
            solving += weight * (choice.next ? solving_chance(steps, steps[*choice.next], evaluator) : 1);
    }
    return solving / all;
}

}  // namespace

Difficulty difficulty_of(const Steps& steps, Evaluator& evaluator) {
    const float chance = solving_chance(steps, steps.front(), evaluator);
    if (chance >= min_easy_chance) return Difficulty::easy;
    return chance >= min_medium_chance ? Difficulty::medium : Difficulty::hard;
}

}  // namespace cathedral::puzzles
