// Shares out work among options whose costs are only guesses: a recursive best-first search.
#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "base/portable_math.hpp"
#include "prover/tuning.hpp"
#include "solver/budget.hpp"

namespace cathedral::prover {

// Looking at the winner's moves takes about as long as this many of the exact solver's nodes. It is the unit of effort.
inline constexpr unsigned nodes_per_unit = 16;

// Costs are logarithms of effort. No guess is higher than the first, and what has the second is never tried again.
inline constexpr float dearest = 24;
inline constexpr float hopeless = 64;

// A way to a proof. What it stands for is the caller's to say.
struct Option {
    float cost = 0;
    float spent = 0;
    std::uint16_t id = 0;
};

inline Option& cheapest_of(std::span<Option> options) {
    return *std::min_element(options.begin(), options.end(),
                             [](const Option& a, const Option& b) { return a.cost < b.cost; });
}

// What came of trying one.
struct Attempt {
    bool settled = false;
    float cost = 0;  // if not, the new guess
};

class Effort {
public:
    solver::Budget& budget() { return budget_; }

    std::uint64_t nodes() const { return budget_.nodes(); }

    // Until some caller wants to think again.
    std::uint64_t nodes_left() const { return deadline_ - std::min(deadline_, nodes()); }

    // Calls attempt(option, its limit) for whichever option looks cheapest, until one settles the question or all look
    // dearer than the limit. After each, it tells review(option, settled).
    template <class Try, class Review>
    Attempt try_cheapest(std::span<Option> options, float limit, Try&& attempt, Review&& review) {
        while (!options.empty()) {
            Option& best = cheapest_of(options);
            if (best.cost > limit || best.cost >= hopeless || nodes_left() == 0 || budget_.stopped())
                return {false, best.cost};
            float own_limit = limit;
            for (const Option& other : options)
                if (&other != &best) own_limit = std::min(own_limit, other.cost + tuning::patience);

            const std::uint64_t began = nodes();
            const std::uint64_t outer_deadline = deadline_;
            const float allowed = std::clamp(portable_exp(own_limit) - best.spent, 2.F, 1e15F) * nodes_per_unit;
            deadline_ = std::min(deadline_, began + static_cast<std::uint64_t>(allowed));
            budget_.spend_node();
            const Attempt result = attempt(best, own_limit);
            deadline_ = outer_deadline;
            best.spent += static_cast<float>(nodes() - began) / nodes_per_unit;

            if (!result.settled && !budget_.stopped()) best.cost = std::max(result.cost, portable_log(best.spent));
            if (result.settled || !budget_.stopped()) review(best, result.settled);
            if (result.settled) return result;
            for (Option& option : options)
                if (option.cost < dearest) option.cost += tuning::sibling_penalty;
        }
        return {false, hopeless};
    }

    template <class Try>
    Attempt try_cheapest(std::span<Option> options, float limit, Try&& attempt) {
        return try_cheapest(options, limit, attempt, [](const Option& /*option*/, bool /*settled*/) {});
    }

private:
    solver::Budget budget_;
    std::uint64_t deadline_ = std::numeric_limits<std::uint64_t>::max();
};

}  // namespace cathedral::prover
