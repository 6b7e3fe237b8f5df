// Reads the JSON Lines files in tests/data.
#pragma once

#include <fstream>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "notation/moves.hpp"

namespace cathedral::test {

inline std::vector<nlohmann::json> read_cases(const std::string& name) {
    std::ifstream file(std::string(CATHEDRAL_TEST_DATA) + "/" + name);
    std::vector<nlohmann::json> cases;
    for (std::string line; std::getline(file, line);) cases.push_back(nlohmann::json::parse(line));
    if (cases.empty()) throw std::runtime_error("no cases in " + name);
    return cases;
}

// The position that a case's `rules` and `moves` lead to.
inline Position position_of(const nlohmann::json& test_case) {
    Round round(Position(parse_rules(test_case.value("rules", "standard"))));
    for (const auto& move : test_case.at("moves")) play_moves(round, move.get<std::string>());
    return round.position();
}

}  // namespace cathedral::test
