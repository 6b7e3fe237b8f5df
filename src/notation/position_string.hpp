// A position in one word that is safe in a link. docs/reference/notation.md describes it.
#pragma once

#include <string>
#include <string_view>

#include "rules/position.hpp"

namespace cathedral {

inline constexpr std::size_t max_position_string_length = 500;

std::string to_position_string(const Position& position);

// The string doesn't hold the rules. Throws InputError with the reason and the place.
Position parse_position(const Rules& rules, std::string_view text);

}  // namespace cathedral
