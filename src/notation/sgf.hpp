// Game records: SGF FF[4] in UTF-8, with one game tree for each round. docs/notation.md describes them.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "rules/match.hpp"

namespace cathedral {

struct Forfeit {
    Colour loser = dark;
    std::string reason;
};

// What a record says beyond the moves. The text must be UTF-8.
struct RecordDetails {
    std::array<std::string, 2> players;  // by colour
    std::optional<Forfeit> forfeit;
};

// One line for each round that was begun.
std::string to_sgf(const Match& match, const RecordDetails& details);

}  // namespace cathedral
