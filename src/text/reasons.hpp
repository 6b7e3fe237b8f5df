// The rules' reasons in words, the same for every front end.
#pragma once

#include <string>
#include <string_view>

#include "base/problem.hpp"
#include "rules/legality.hpp"

namespace cathedral {

// `Dark` or `Light`.
std::string title_of(Colour colour);

// `Dark's inn` or `the cathedral`.
std::string describe(const Piece& piece);

// A stable name for programs, such as `two-foreign`.
std::string_view code_of(Verdict verdict);

// Its message is a clause with no full stop, to follow a colon: "e5 is occupied by Light's inn".
Problem problem_of(const Position& position, const Refusal& refusal);

// A sentence on one of the mover's areas. The position is the one before the turn.
std::string explain(const Position& position, const Area& area);

}  // namespace cathedral
