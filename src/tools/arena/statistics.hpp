// Scores, margins and Elo with their 95% intervals, and the sequential test.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "tools/arena/result.hpp"

namespace cathedral::arena {

inline constexpr double normal_quantile = 1.959964;  // leaves 2.5% in each tail

struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    int count() const { return wins + draws + losses; }

    double points() const { return wins + draws / 2.0; }

    void add(int outcome) { ++(outcome > 0 ? wins : outcome < 0 ? losses : draws); }
};

// Whatever the samples can't bound is infinite, and the mean of none is NaN.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

// The share of the points that a lead in Elo is expected to take.
double score_for(double elo);

// The share of the points, from 0 to 1.
Estimate score_of(const Tally& tally);
Estimate elo_of(const Tally& tally);
Estimate mean_of(std::span<const int> samples);

struct SprtStatus {
    double log_likelihood_ratio = 0;
    double bound = 0;  // the test ends at this or at its negative

    bool accepts_elo1() const { return log_likelihood_ratio >= bound; }

    bool accepts_elo0() const { return log_likelihood_ratio <= -bound; }

    bool is_decided() const { return accepts_elo0() || accepts_elo1(); }
};

SprtStatus run_sprt(const Sprt& test, const Tally& tally);

// Results and margins of either matches or rounds.
struct Standing {
    Tally tally;
    std::vector<int> margins;
};

// The rounds of a match share an opening and a lead, so the match is the sample for every headline figure.
struct Summary {
    Standing matches;                // the margins leave out matches that were conceded
    std::array<Standing, 2> rounds;  // by first mover
    std::array<TimeUsed, 2> time;
    std::vector<MatchResult> conceded;

    void add(const MatchResult& result);
};

}  // namespace cathedral::arena
