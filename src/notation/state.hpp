// A position as one line of JSON. docs/reference/notation.md describes it.
#pragma once

#include <string>
#include <vector>

#include "rules/position.hpp"

namespace cathedral {

// Row 10 first. `D` `L` `C` are buildings and the cathedral, `d` `l` territory, `.` open ground.
std::vector<std::string> board_rows(const Position& position);

std::string to_state_json(const Position& position);

}  // namespace cathedral
