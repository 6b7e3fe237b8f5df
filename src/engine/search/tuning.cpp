#include "engine/search/tuning.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "rules/input_error.hpp"
#include "rules/text.hpp"

namespace cathedral {

namespace {

struct Constant {
    std::string_view name;
    float Tuning::*field;
    float least;
    float most;
};

constexpr std::array constants{
    Constant{"exploration", &Tuning::exploration, 0, 100},
    Constant{"exploration-by-spread", &Tuning::exploration_by_spread, 0, 100},
    Constant{"untried-penalty", &Tuning::untried_penalty, -100, 100},
    Constant{"prior-temperature", &Tuning::prior_temperature, 0.125F, 100},
    Constant{"outlier-gap", &Tuning::outlier_gap, 0.125F, 1000},
    Constant{"width", &Tuning::width, 1, 250},
    Constant{"root-width", &Tuning::root_width, 1, 250},
    Constant{"match-worth", &Tuning::match_worth, 0, 1000},
    Constant{"caution", &Tuning::caution, 0, 1000},
    Constant{"solver-open-squares", &Tuning::solver_open_squares, -100, 100},
    Constant{"solver-nodes-per-visit", &Tuning::solver_nodes_per_visit, 0, 100000},
    Constant{"root-solver-open-squares", &Tuning::root_solver_open_squares, -100, 100},
    Constant{"root-solver-nodes-per-playout", &Tuning::root_solver_nodes_per_playout, 1, 100000},
    Constant{"solver-squares-per-doubling", &Tuning::solver_squares_per_doubling, 0, 10},
};

void apply_change(Tuning& tuning, std::string_view change) {
    const auto sides = split(change, '=');
    const auto* constant =
        std::find_if(constants.begin(), constants.end(), [&](const Constant& c) { return c.name == sides[0]; });
    if (sides.size() != 2 || constant == constants.end()) {
        std::string names;
        for (const Constant& known : constants) names += (names.empty() ? "" : ", ") + std::string(known.name);
        throw InputError("can't tune " + quote(change) + ": write NAME=NUMBER, where NAME is one of " + names);
    }
    const std::string number(sides[1]);
    char* end = nullptr;
    const float value = std::strtof(number.c_str(), &end);
    const bool in_range = value >= constant->least && value <= constant->most;
    if (number.empty() || *end != '\0' || !in_range)
        throw InputError(std::string(constant->name) + " must be a number from " + std::to_string(constant->least) +
                         " to " + std::to_string(constant->most) + ", not " + quote(number));
    tuning.*constant->field = value;
}

}  // namespace

Tuning parse_tuning(std::string_view text) {
    Tuning tuning;
    if (!text.empty())
        for (const std::string_view change : split(text, ',')) apply_change(tuning, change);
    return tuning;
}

}  // namespace cathedral
