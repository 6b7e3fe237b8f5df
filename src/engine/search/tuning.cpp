#include "engine/search/tuning.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "base/input_error.hpp"
#include "base/strings.hpp"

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
    Constant{"exploration_by_spread", &Tuning::exploration_by_spread, 0, 100},
    Constant{"untried_penalty", &Tuning::untried_penalty, -100, 100},
    Constant{"prior_temperature", &Tuning::prior_temperature, 0.125F, 100},
    Constant{"outlier_gap", &Tuning::outlier_gap, 0.125F, 1000},
    Constant{"width", &Tuning::width, 1, 250},
    Constant{"root_width", &Tuning::root_width, 1, 250},
    Constant{"enough_moves", &Tuning::enough_moves, 4, 100000},
    Constant{"match_worth", &Tuning::match_worth, 0, 1000},
    Constant{"caution", &Tuning::caution, 0, 1000},
    Constant{"safe_lead", &Tuning::safe_lead, 0, 1000},
    Constant{"solver_open_squares", &Tuning::solver_open_squares, -100, 100},
    Constant{"solver_nodes_per_visit", &Tuning::solver_nodes_per_visit, 0, 100000},
    Constant{"solver_nodes_per_playout", &Tuning::solver_nodes_per_playout, 0, 100000},
    Constant{"root_solver_open_squares", &Tuning::root_solver_open_squares, -100, 100},
    Constant{"root_solver_nodes_per_playout", &Tuning::root_solver_nodes_per_playout, 1, 100000},
    Constant{"solver_squares_per_doubling", &Tuning::solver_squares_per_doubling, 0, 10},
    Constant{"slow_solver_node_cost", &Tuning::slow_solver_node_cost, 1, 1000},
};

std::string spelled(float number) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "%g", number);
    return text.data();
}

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
        throw InputError(std::string(constant->name) + " must be a number from " + spelled(constant->least) + " to " +
                         spelled(constant->most) + ", not " + quote(number));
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
