// The `.cathedral` files of WerthersEchte/cathedral: a line `id degrees x y`, or `Pass`, for each turn.
#pragma once

#include <string>
#include <string_view>

#include "rules/round.hpp"

namespace cathedral::records {

// Whether the line is meant as a placement, be it a possible one or not.
bool is_course_line(std::string_view line);

// Whether it is four numbers that could be a placement, after a label such as `Turn:` or not.
bool is_whole_course_line(std::string_view line);

// Throws InputError for a line that names no piece, or puts it off the board.
Piece parse_course_line(std::string_view line);

// Throws InputError for a round that the format can't express.
std::string to_course(const Round& round);

}  // namespace cathedral::records
