// The words of a list of moves, as people type one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cathedral::records {

// In bytes. Every later round gets a copy.
inline constexpr std::size_t max_list_name_length = 1000;

struct Word {
    enum class Kind { end, number, heading, colour, move, pass, result, resigns, other };
    Kind kind = Kind::end;
    std::string text;
};

// Takes the next word from the front of a line. It passes over a piece's name and a dash, and a remark ends the line.
Word take_word(std::string_view& line);

// Drops what may stand before a line's first word: a bullet, or a label such as `Our game:`.
std::string_view without_lead_in(std::string_view line);

// Whether the line starts with a move, mistyped or not, and so is no title or signature.
bool is_move_line(std::string_view line);

bool mentions_square(std::string_view line);

// The most squares that commas join anywhere in the text.
int max_run_of_squares_length(std::string_view text);

struct HeaderLine {
    std::string key;  // one of dark, light, date, rules, first, position, result and game
    std::string value;
};

std::optional<HeaderLine> header_in(std::string_view line);

}  // namespace cathedral::records
