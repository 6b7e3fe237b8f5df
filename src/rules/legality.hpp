// Why a move is refused.
#pragma once

#include <optional>
#include <span>
#include <variant>

#include "rules/position.hpp"

namespace cathedral {

enum class Fault : std::uint8_t {
    round_over,
    off_board,
    no_such_shape,
    cathedral_due,      // a building was offered when the cathedral must be placed
    cathedral_not_due,  // and the other way round
    mirror_image,
    not_in_supply,
    occupied,
    opponents_territory,
    captures_are_automatic,  // a piece was spared under captures=automatic
    not_capturable,          // a piece was spared that the move couldn't capture
};

struct Refusal {
    Fault fault;
    Bitboard squares = 0;      // the squares at fault, where there are some
    Kind kind = Kind::tavern;  // the piece, for the faults that come after its shape is known
};

// The mover's move that covers these points, or the first reason why there is none.
std::variant<Move, Refusal> check_placement(const Position& position, std::span<const Point> points);

// The legal turn in which the pieces on the named squares are left standing, or the reason why there is none.
std::variant<Turn, Refusal> check_turn(const Position& position, Move move, Bitboard named_to_spare);

// The pieces that a legal move would capture.
std::vector<Piece> capturable_pieces(const Position& position, Move move);

}  // namespace cathedral
