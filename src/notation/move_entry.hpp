// Moves as a person writes them, in the terminal, after --moves and in records: `a9,b9,b10`, `a9 b9 b10`,
// `a9-b9-b10`, or a piece, its turn and its handle's square, `inn 2 b10`.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "notation/words.hpp"
#include "rules/position.hpp"

namespace cathedral {

struct WrittenMove {
    std::optional<Colour> colour;
    std::optional<Kind> kind;
    std::optional<int> turn;
    std::string squares;  // as parse_turn takes them; empty if the words ran out first
    std::string text;     // for a message
    bool allows_handle = true;
};

// Adds the words of one move to what is known of it. The first must be a piece or squares. Throws InputError.
void take_move(std::span<const Word>& words, Spacing spacing, WrittenMove& move);

// The piece that covers these squares, wherever it may stand.
std::optional<Move> move_on(std::string_view squares);

// These throw InputError with the reason.

// A legal turn. The piece and the colour, where they are named, must agree with the squares.
Turn read_turn(const Position& position, const WrittenMove& move);

// The same for a text that is one move.
Turn read_turn(const Position& position, std::string_view text);

// If it is the other player's turn.
void require_mover(const Position& position, Colour colour);

// The piece whose name starts so; empty when none does. Several are an error.
std::optional<Kind> find_kind(std::string_view start_of_name);

// `inn 2 b10`
std::string short_form(Move move, Colour colour);

}  // namespace cathedral
