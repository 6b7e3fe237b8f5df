// Moves as text: `a9,b9,b10`, or `a6,b6,b7/g2,a8` with pieces left standing.
#pragma once

#include <string>
#include <string_view>

#include "rules/round.hpp"
#include "rules/square_names.hpp"

namespace cathedral {

inline constexpr std::size_t max_move_length = 200;

std::string to_string(Move move);
std::string to_string(const Turn& turn);

// All of these read either letter case, and throw InputError with the reason.

// `dark`, `light`, `b`, `black`, `w` or `white`.
Colour parse_colour(std::string_view text);
Square parse_square(std::string_view text);

// A legal turn for the mover.
Turn parse_turn(const Position& position, std::string_view text);

// Plays a list joined by spaces. After an error, which names the move and its number, the round is unchanged.
void play_moves(Round& round, std::string_view list);

}  // namespace cathedral
