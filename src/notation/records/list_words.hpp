// The words of a list of moves, as people type one.
#pragma once

#include <string>
#include <string_view>

namespace cathedral::records {

struct Word {
    enum class Kind { end, number, heading, colour, move, pass, result, other };
    Kind kind = Kind::end;
    std::string text;
};

// Takes the next word from the front of a line. A comment ends the line.
Word take_word(std::string_view& line);

// Drops what may stand before a line's first word: a quoting mark, a bullet, or a label such as `Moves:`.
std::string_view without_lead_in(std::string_view line);

// Whether the line is meant as moves, mistyped or not, and so is no title or signature.
bool is_move_line(std::string_view line);

}  // namespace cathedral::records
