// Shares out work among options whose costs are only guesses: a recursive best-first search.
#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "base/portable_math.hpp"
#include "prover/tuning.hpp"
#include "solver/budget.hpp"

namespace cathedral::prover {

// Looking at the winner's moves takes about as long as this many of the exact solver's nodes. It is the unit of effort.
inline constexpr unsigned nodes_per_unit = 16;

// Costs are logarithms of effort. No guess is higher than the first, and what has the second is never tried again.
inline constexpr float dearest = 24;
inline constexpr float hopeless = 64;

// A limit below every cost, to learn what an attempt expects without making it.
inline constexpr float only_guess = -1;

// A way to a proof. What it stands for is the caller's to say.
struct Option {
    float cost = 0;
    float spent = 0;
    std::uint16_t id = 0;
    float handicap = 0;  // against the other options

    float rank() const { return cost + handicap; }
};

inline Option& cheapest_of(std::span<Option> options) {
    return *std::min_element(options.begin(), options.end(),
                             [](const Option& a, const Option& b) { return a.rank() < b.rank(); });
}

// What is known of an option's cost.
enum class Evidence : std::uint8_t { at_least, scouted, proven };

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

    // Calls attempt(option, its limit) for whichever option looks cheapest, until one settles the question or that one
    // looks dearer than the limit. After each, it tells review(option, evidence).
    template <class Try, class Review>
    Attempt try_cheapest(std::span<Option> options, float limit, Try&& attempt, Review&& review) {
        while (!options.empty()) {
            Option& best = cheapest_of(options);
            if (best.cost > limit || best.cost >= hopeless || nodes_left() == 0 || budget_.stopped())
                return {false, best.cost};
            Option* scouted = worth_scouting(options, best.cost);
            Option& chosen = scouted != nullptr ? *scouted : best;
            float own_limit = scouted != nullptr ? tuning::probe_from + 0.1F : limit;
            for (const Option& other : options)
                if (&other != &chosen)
                    own_limit = std::min(own_limit, other.rank() + tuning::patience - chosen.handicap);

            const Attempt result = run(chosen, own_limit, attempt);
            if (result.settled) {
                review(chosen, Evidence::proven);
                return result;
            }
            if (budget_.stopped()) return {false, best.cost};
            const float first_guess = std::exchange(chosen.cost, std::max(result.cost, portable_log(chosen.spent)));
            const bool is_scouted = scouted != nullptr && chosen.cost < hopeless;
            review(chosen, is_scouted && result.cost > own_limit + 1 ? Evidence::scouted : Evidence::at_least);
            if (is_scouted) chosen.cost += tuning::prior * (first_guess - chosen.cost);
        }
        return {false, hopeless};
    }

    template <class Try>
    Attempt try_cheapest(std::span<Option> options, float limit, Try&& attempt) {
        return try_cheapest(options, limit, attempt, [](const Option& /*option*/, Evidence /*evidence*/) {});
    }

private:
    // A first guess is often far out. So the more is at stake, the more options get a brief look.
    static Option* worth_scouting(std::span<Option> options, float stake) {
        if (stake < tuning::scout_from) return nullptr;
        Option* next = nullptr;
        float tried = 0;
        for (Option& option : options) {
            tried += option.spent > 0 ? 1 : 0;
            if (option.spent == 0 && option.cost < hopeless && (next == nullptr || option.cost < next->cost))
                next = &option;
        }
        return tried < 2 * portable_exp((stake - tuning::scout_from) * tuning::scout_growth) ? next : nullptr;
    }

    // The attempt is cut short once the option has cost its limit.
    template <class Try>
    Attempt run(Option& option, float limit, Try& attempt) {
        const std::uint64_t began = nodes();
        const float allowed = std::clamp(portable_exp(limit) - option.spent, 2.F, 1e15F) * nodes_per_unit;
        const std::uint64_t outer_deadline =
            std::exchange(deadline_, std::min(deadline_, began + static_cast<std::uint64_t>(allowed)));
        budget_.spend_node();
        const Attempt result = attempt(option, limit);
        deadline_ = outer_deadline;
        option.spent += static_cast<float>(nodes() - began) / nodes_per_unit;
        return result;
    }

    solver::Budget budget_;
    std::uint64_t deadline_ = std::numeric_limits<std::uint64_t>::max();
};

}  // namespace cathedral::prover
