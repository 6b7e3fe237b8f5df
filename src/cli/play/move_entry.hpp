// Moves as a person types them: `a9,b9,b10`, `a9 b9 b10`, or a piece, its turn and its handle's square: `inn 2 b10`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/position.hpp"

namespace cathedral::cli {

// The piece whose name starts so; empty when none does. Throws InputError when several do.
std::optional<Kind> find_kind(std::string_view start_of_name);

// A legal turn. The text is in lower case, and may end in `/` and the pieces to leave standing. Throws InputError.
Turn read_turn(const Position& position, std::string_view text);

// `inn 2 b10`
std::string short_form(Move move, Colour colour);

}  // namespace cathedral::cli
