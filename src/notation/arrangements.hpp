// Loose pieces as text, and why an arrangement of them is impossible.
#pragma once

#include <string>
#include <string_view>

#include "rules/arrangement.hpp"

namespace cathedral {

// `dark:a9,b9,b10`, or `neutral:` and the cathedral's squares. Throws InputError.
Piece parse_piece(std::string_view text);

// A sentence or two.
std::string explain(const Objection& objection);

}  // namespace cathedral
