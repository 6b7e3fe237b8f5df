#include "rules/symmetry.hpp"

namespace cathedral {

Bitboard Symmetry::operator()(Bitboard squares) const {
    Bitboard image = 0;
    for_each_square(squares, [&](Square square) { image |= bit(square_at((*this)(point_of(square)))); });
    return image;
}

Move Symmetry::operator()(Move move) const { return Move::covering((*this)(move.squares())).value(); }

Position Symmetry::operator()(const Position& position) const {
    const Setup original = position.setup();
    Setup image;
    const auto& map = *this;
    for (const Piece& piece : original.pieces)
        image.pieces.push_back({map(piece.move), piece.owner ? std::optional(map(*piece.owner)) : std::nullopt});
    for (const Colour colour : both_colours) {
        image.territory[map(colour)] = map(original.territory[colour]);
        image.has_built[map(colour)] = original.has_built[colour];
        image.is_out[map(colour)] = original.is_out[colour];
    }
    image.spared = map(original.spared);
    if (original.to_move) image.to_move = map(*original.to_move);
    image.in_head_start = original.in_head_start;
    return {map(position.rules()), image};
}

}  // namespace cathedral
