#include "engine/fair_terms.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace cathedral {

namespace {

// In squares a round, for a head start of 0 to 3, to a beginner. docs/reference/figures.md has the measurements.
constexpr std::array<double, max_head_start + 1> head_start_worth{0, 5, 10, 14};

// Large buildings are left over more often than small ones.
constexpr double squares_per_piece = 4;

// People improve, so a match counts this much as the one after it.
constexpr double fading = 0.75;

// One result is partly luck, so the two are taken to have drawn this much of a match besides.
constexpr double weight_of_even_start = 0.25;

// In squares a round. A smaller gap is lost in the luck of a few matches.
constexpr double smallest_gap = 1.5;

// Turns squares a round into points a match.
double scale_of(const Rules& rules) {
    return rules.rounds / (rules.scoring == Scoring::pieces ? squares_per_piece : 1);
}

// In squares a round, had there been no handicap.
double even_margin(const PastMatch& match) {
    const Handicap head_start = match.rules.head_start;
    return (match.margin - match.rules.bonus.net_for(match.colour)) / scale_of(match.rules) -
           head_start_worth.at(head_start.of(match.colour)) +
           head_start_worth.at(head_start.of(opponent(match.colour)));
}

}  // namespace

FairTerms suggest_terms(const Rules& rules, Colour colour, std::span<const PastMatch> past) {
    double sum = 0;
    double weight = 0;
    for (const PastMatch& match : past) {
        sum = sum * fading + even_margin(match);
        weight = weight * fading + 1;
    }
    const double gap = sum / (weight + weight_of_even_start / std::max(weight, 1.0));
    FairTerms terms{rules, gap * scale_of(rules)};
    terms.rules.head_start = terms.rules.bonus = {};
    if (std::abs(gap) < smallest_gap) return terms;

    // A head start comes first, because it makes the play itself closer. The bonus makes up the rest.
    const Colour weaker = gap < 0 ? colour : opponent(colour);
    int buildings = max_head_start;
    while (head_start_worth.at(buildings) > std::abs(gap)) --buildings;
    const double rest = (std::abs(gap) - head_start_worth.at(buildings)) * scale_of(rules);
    terms.rules.head_start = {weaker, buildings};
    terms.rules.bonus = {weaker, static_cast<int>(std::lround(std::min<double>(rest, max_bonus)))};
    return terms;
}

}  // namespace cathedral
