// The words in which people write moves down. Whatever is not understood becomes a word too, so nothing is lost here.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cathedral {

// What parts a word from the one before it.
enum class Gap : std::uint8_t {
    narrow,  // one space
    wide,    // several, a tab, a dash, or a semicolon without a space
    cell,    // a semicolon and a space, a bar, a quotation mark or a comma
    hard     // anything else
};

// `a9 a10` may be a stable or two taverns. A writer keeps to one habit, so a whole round is tried in each.
enum class Spacing : std::uint8_t {
    parts,         // spaces part moves, and a line that ends in a comma goes on in the next
    joins_narrow,  // one space joins lone squares
    joins_cells,   // so does any gap but a hard one
    comma_parts,   // as joins_narrow, and a comma with a space after it parts moves
    one_move       // every square belongs to the same move
};

struct Word {
    enum class Type : std::uint8_t {
        squares,
        piece,
        colour,
        label,  // a name that stands for a colour, though not yet for which
        number,
        pass,
        resigns,
        result,
        round,
        game,
        remark,
        open,
        close,
        other
    };

    Type type = Type::other;
    std::string_view text;  // as it is written
    std::string plain;      // squares as parse_turn takes them, a remark's text, or else the word in lower case
    int value = 0;          // the number, the Kind, the Colour, or how many squares are built on
    Gap gap = Gap::hard;
    bool is_closed = false;  // a number by its full stop, a piece by its brackets, a remark by its end
    bool has_capitals = false;
};

struct Wording {
    Spacing spacing = Spacing::parts;
    std::array<std::string_view, 2> names;  // of the players, by colour
};

// Takes words from the front. Of a very long text it leaves some, and stops between two moves.
std::vector<Word> take_words(std::string_view& text, const Wording& wording = {});

// As `k11` and `jl` are. The word is in lower case.
bool is_mistyped_square(std::string_view word);

}  // namespace cathedral
