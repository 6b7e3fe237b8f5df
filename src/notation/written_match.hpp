// A match as lists of turns, which is all that a front end need keep of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/match.hpp"

namespace cathedral {

struct WrittenMatch {
    Rules rules;
    std::optional<std::string> start;  // a position string; with no second round here, the first is the whole match
    Colour first_mover = dark;         // if there is no start
    std::vector<std::vector<std::string>> rounds;
    std::optional<Result> early_result;
};

WrittenMatch to_written(const Match& match);

// Throws InputError, with the round and the move, where it breaks the rules.
Match replay(const WrittenMatch& written);

}  // namespace cathedral
