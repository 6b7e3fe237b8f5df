#pragma once

#include <cstdint>
#include <optional>

#include "rules/pieces.hpp"

namespace cathedral {

// A shape and the square that its anchor stands on.
class Move {
public:
    static constexpr int id_limit = shape_count << 7;

    constexpr Move() = default;

    constexpr Move(int shape, Square anchor) : id_(static_cast<std::uint16_t>(shape << 7 | anchor)) {}

    static constexpr Move from_id(int id) { return {id >> 7, id & 127}; }

    // The move that covers exactly these squares, if they have the shape of anyone's piece.
    static constexpr std::optional<Move> covering(Bitboard squares) {
        if (squares == 0) return std::nullopt;
        const Square anchor = lowest(squares);
        for (int shape = 0; shape < shape_count; ++shape)
            if (shapes[shape].mask == squares >> anchor) return Move(shape, anchor);
        return std::nullopt;
    }

    constexpr int id() const { return id_; }

    constexpr int shape_index() const { return id_ >> 7; }

    constexpr const Shape& shape() const { return shapes[shape_index()]; }

    constexpr Kind kind() const { return shape().kind; }

    constexpr int size() const { return shape().size; }

    constexpr Square anchor() const { return id_ & 127; }

    constexpr Bitboard squares() const { return shape().mask << anchor(); }

    friend constexpr bool operator==(Move, Move) = default;

    friend constexpr bool operator<(Move a, Move b) { return a.id_ < b.id_; }

private:
    std::uint16_t id_ = 0;
};

// Everything that a player decides in one turn.
struct Turn {
    Move move;
    Bitboard spared = 0;  // every square of the pieces that are left standing under captures=declared

    friend constexpr bool operator==(const Turn&, const Turn&) = default;
};

}  // namespace cathedral
