// The rules' reasons in words, the same for every front end.
#pragma once

#include <string>
#include <string_view>

#include "rules/legality.hpp"

namespace cathedral {

// `Dark` or `Light`.
std::string title_of(Colour colour);

// `Dark's inn` or `the cathedral`.
std::string describe(const Piece& piece);

// Stable names for programs, such as `mirror-image` and `two-foreign`.
std::string_view code_of(Fault fault);
std::string_view code_of(Verdict verdict);

// A clause with no full stop, to follow a colon: "e5 is occupied by Light's inn".
std::string explain(const Position& position, const Refusal& refusal);

// A sentence on one of the mover's areas. The position is the one before the turn.
std::string explain(const Position& position, const Area& area);

}  // namespace cathedral
