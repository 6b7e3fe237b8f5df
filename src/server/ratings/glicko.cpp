#include "server/ratings/glicko.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>

namespace cathedral::server {

namespace {

constexpr Rating newcomer;
constexpr double glicko_scale = 173.7178;
constexpr double tau = 0.5;  // how fast the volatility may change
constexpr double volatility_tolerance = 0.000001;

// Losing and winning in turn on purpose would otherwise raise it without end, and with it what one game is worth.
constexpr double max_volatility = 0.1;

constexpr double squared(double number) { return number * number; }

// The paper's step 5, which finds the root by the Illinois algorithm.
double new_volatility(double sigma, double phi, double variance, double delta) {
    const double start = std::log(squared(sigma));
    const double spread = squared(phi) + variance;
    const auto f = [&](double x) {
        const double power = std::exp(x);
        return power * (squared(delta) - spread - power) / (2 * squared(spread + power)) - (x - start) / squared(tau);
    };
    double a = start;
    double b = start - tau;
    if (squared(delta) > spread)
        b = std::log(squared(delta) - spread);
    else
        while (f(b) < 0) b -= tau;

    double at_a = f(a);
    double at_b = f(b);
    while (std::abs(b - a) > volatility_tolerance) {
        const double c = a + (a - b) * at_a / (at_b - at_a);
        const double at_c = f(c);
        if (at_c * at_b <= 0) {
            a = b;
            at_a = at_b;
        } else {
            at_a /= 2;
        }
        b = c;
        at_b = at_c;
    }
    return std::exp(a / 2);
}

}  // namespace

Rating after_period(const Rating& rating, std::span<const RatedResult> results) {
    assert(!results.empty());
    double information = 0;
    double surprise = 0;
    for (const auto& [opponent, score] : results) {
        const double weight = 1 / std::sqrt(1 + 3 * squared(opponent.deviation / glicko_scale / std::numbers::pi));
        const double odds_against = std::exp(weight * (opponent.value - rating.value) / glicko_scale);
        const double expected = 1 / (1 + odds_against);
        // Not 1 - expected, which rounds to 0 across a wide gap.
        information += squared(weight) * expected * (odds_against * expected);
        surprise += weight * (score - expected);
    }
    const double phi = rating.deviation / glicko_scale;
    const double sigma =
        std::min(new_volatility(rating.volatility, phi, 1 / information, surprise / information), max_volatility);
    const double new_phi = 1 / std::sqrt(1 / (squared(phi) + squared(sigma)) + information);
    return {rating.value + glicko_scale * squared(new_phi) * surprise,
            std::min(glicko_scale * new_phi, newcomer.deviation), sigma};
}

Rating after_rest(const Rating& rating, double periods) {
    assert(periods >= 0);
    const double deviation = std::sqrt(squared(rating.deviation) + periods * squared(glicko_scale * rating.volatility));
    return {rating.value, std::min(deviation, newcomer.deviation), rating.volatility};
}

}  // namespace cathedral::server
