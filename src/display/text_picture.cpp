#include "display/text_picture.hpp"

#include "notation/state.hpp"
#include "text/reasons.hpp"

namespace cathedral {

std::string to_text_picture(const Position& position) {
    std::string text = "   a b c d e f g h i j\n";
    int number = board_size;
    for (const std::string& row : board_rows(position)) {
        text += (number < board_size ? " " : "") + std::to_string(number);
        --number;
        for (const char mark : row) text += {' ', mark};
        text += '\n';
    }
    return text + "Dark " + std::to_string(position.score(dark)) + ", Light " + std::to_string(position.score(light)) +
           ". " + (position.is_over() ? "The round is over." : title_of(position.mover()) + " to move.");
}

}  // namespace cathedral
