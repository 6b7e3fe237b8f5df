// The handicaps that should make the next match between two people a close one.
#pragma once

#include <span>

#include "rules/options.hpp"

namespace cathedral {

// A match that was played out, from one person's side.
struct PastMatch {
    Rules rules;
    Colour colour = dark;
    int margin = 0;  // with any bonus; negative for a loss
};

struct FairTerms {
    Rules rules;
    double gap = 0;  // how many points a match that person would be ahead with no handicap
};

// `rules` with its handicaps replaced, for a match in which that person plays `colour`. The past is oldest first.
FairTerms suggest_terms(const Rules& rules, Colour colour, std::span<const PastMatch> past);

}  // namespace cathedral
