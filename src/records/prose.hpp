// Tells a line of moves from a title or a signature, and both from a move that can't be read.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "base/problem.hpp"
#include "notation/words.hpp"
#include "rules/position.hpp"

namespace cathedral::records {

// Whether the first word is of that type.
inline bool is_of(std::span<const Word> words, Word::Type type) { return !words.empty() && words.front().type == type; }

inline bool has_word(std::span<const Word> words, Word::Type type) {
    return std::any_of(words.begin(), words.end(), [&](const Word& word) { return word.type == type; });
}

// Drops a bullet, the `#` of `#3`, and the date and time that a chat or a log puts first.
std::string_view without_bullet(std::string_view line);

// As `Ada, today at 10:02` does, with which a chat heads each message.
bool ends_in_time(std::string_view line);

// Whether the line is surely meant as moves, mistyped or not. `A4` opens a title, unless the moves are in capitals.
bool is_move_line(std::span<const Word> words, bool in_capitals = false);

// The same for a line's text, and then the most squares that one of its words joins; else 0.
int squares_in_move_line(std::string_view line);

// How many squares the line names, outside its remarks.
int count_squares(std::span<const Word> words);
int count_squares(std::string_view line);

bool mentions_square(std::string_view line);

// As `CAnD4` is: a piece, its facing and a square.
bool is_in_facing_notation(const Word& word);

// What to say of a word, or of a line, that stands where a move should.
Problem why_no_move(const Word& word);
Problem why_no_move(std::span<const Word> line);

// The warning for a line that mentions a move, and is passed over.
Problem taken_for_text(std::string_view line);

enum class Resemblance { none, mentions_move, looks_like_move };

struct ProseContext {
    std::string_view line;
    const Position& position;  // in which a move would be played
    bool is_under_way = false;
    bool in_capitals = false;
    bool in_signature = false;
};

// For a line that is not a line of moves.
Resemblance resemblance_of(std::span<const Word> words, const ProseContext& context);

}  // namespace cathedral::records
