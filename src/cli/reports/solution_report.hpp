// The solver's findings, for people and for programs. docs/reference/output.md describes the JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "solver/solver.hpp"

namespace cathedral::cli {

struct SolutionReport {
    Position position;
    std::optional<int> at_least;  // if that was the question, in place of the exact margin
    std::optional<bool> reached;  // its answer, unless a limit stopped the search
    Solution solution;            // with `at_least`, only a turn that reaches it
    std::vector<TurnValue> turns;
    std::uint64_t nodes = 0;
    double seconds = 0;
};

std::string solution_text(const SolutionReport& report);
nlohmann::ordered_json solution_json(const SolutionReport& report);

}  // namespace cathedral::cli
