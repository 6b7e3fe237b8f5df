#include "tools/arena/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace cathedral::arena {

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

// The same for Student's t. Beyond the slot, the Cornish-Fisher series is within 0.02.
double student_quantile(std::size_t freedom) {
    constexpr std::array slot{12.706, 4.303, 3.182, 2.776, 2.571, 2.447};
    if (freedom <= slot.size()) return slot[freedom - 1];
    const auto size = static_cast<double>(freedom);
    return normal_quantile + 2.372 / size + 2.823 / (size * size);
}

double elo_for(double score) {
    if (score <= 0 || score >= 1) return score <= 0 ? -infinity : infinity;
    return 400 * std::log10(score / (1 - score));
}

// The log-likelihood of the likeliest win, draw and loss rates that have this mean score, less that of the observed
// rates. It is the minimum of a convex function of one Lagrange multiplier (Owen's empirical likelihood).
double log_likelihood(const Tally& tally, double score) {
    const auto at = [&](double multiplier) {
        return -(tally.wins * std::log1p(multiplier * (1 - score)) +
                 tally.draws * std::log1p(multiplier * (0.5 - score)) + tally.losses * std::log1p(-multiplier * score));
    };
    double low = -1 / (1 - score);
    double high = 1 / score;
    for (int step = 0; step < 60; ++step) {
        const double third = (high - low) / 3;
        if (at(low + third) < at(high - third))
            high -= third;
        else
            low += third;
    }
    return at((low + high) / 2);
}

}  // namespace

double score_for(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

Estimate score_of(const Tally& tally) {
    if (tally.count() == 0) return {unknown, 0, 1};
    // Agresti and Coull's two extra wins and two extra losses keep the interval honest after a clean sweep.
    const double size = tally.count() + 4;
    const double centre = (tally.wins + 2 + tally.draws / 2.0) / size;
    const double variance = (tally.wins + 2 + tally.draws / 4.0) / size - centre * centre;
    const double reach = normal_quantile * std::sqrt(variance / size);
    return {tally.points() / tally.count(), std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
}

Estimate elo_of(const Tally& tally) {
    const Estimate score = score_of(tally);
    return {elo_for(score.value), elo_for(score.low), elo_for(score.high)};
}

Estimate mean_of(std::span<const int> samples) {
    const auto size = static_cast<double>(samples.size());
    const double mean = samples.empty() ? unknown : std::accumulate(samples.begin(), samples.end(), 0.0) / size;
    if (samples.size() < 2) return {mean, -infinity, infinity};
    double squares = 0;
    for (const int sample : samples) squares += (sample - mean) * (sample - mean);
    const double reach = student_quantile(samples.size() - 1) * std::sqrt(squares / (size - 1) / size);
    return {mean, mean - reach, mean + reach};
}

SprtStatus run_sprt(const Sprt& test, const Tally& tally) {
    return {log_likelihood(tally, score_for(test.elo1)) - log_likelihood(tally, score_for(test.elo0)),
            std::log((1 - test.error_rate) / test.error_rate)};
}

void Summary::add(const MatchResult& result) {
    matches.tally.add(result.outcome());
    if (result.result.is_early())
        conceded.push_back(result);
    else
        matches.margins.push_back(result.margin());
    for (const RoundResult& round : result.rounds) {
        rounds[round.first_mover].tally.add(round.margin());
        rounds[round.first_mover].margins.push_back(round.margin());
    }
    for (const Side side : both_sides) time[side].add(result.time[side]);
}

}  // namespace cathedral::arena
