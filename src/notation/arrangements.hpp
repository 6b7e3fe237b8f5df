// Loose pieces as text, and why an arrangement of them is impossible.
#pragma once

#include <string>
#include <string_view>

#include "base/problem.hpp"
#include "rules/arrangement.hpp"

namespace cathedral {

// `dark:a9,b9,b10`, or `neutral:` and the cathedral's squares. Throws InputError.
Piece parse_piece(std::string_view text);

// Its message is a sentence without its full stop.
Problem problem_of(const Objection& objection);

}  // namespace cathedral
