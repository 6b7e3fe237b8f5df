// What the players want from a round: points, and in a match's last round the match above all.
#pragma once

#include "base/portable_math.hpp"
#include "engine/search/graph.hpp"
#include "network/evaluator.hpp"

namespace cathedral {

constexpr float sign_of(Colour colour) { return colour == dark ? 1.F : -1.F; }

struct Goal {
    float dark_lead = 0;
    float win_worth = 0;  // in points

    // Margin always counts, so a decided match is still played for every square.
    float worth(Value value, Colour colour) const {
        return sign_of(colour) * (value.margin + win_worth * (value.win_chance - 0.5F));
    }

    Value exactly(int dark_margin) const {
        const float result = static_cast<float>(dark_margin) + dark_lead;
        return {static_cast<float>(dark_margin), result > 0 ? 1.F : result < 0 ? 0.F : 0.5F};
    }

    // Takes the final margin to follow a logistic curve, whose mean deviation is 1.39 times its scale.
    Value roughly(Estimate estimate, Colour mover) const {
        const float margin = sign_of(mover) * estimate.margin;
        return {margin, logistic((margin + dark_lead) / (estimate.spread / 1.39F + 0.2F))};
    }

    friend bool operator==(const Goal&, const Goal&) = default;
};

}  // namespace cathedral
