#include "rules/legality.hpp"

#include <algorithm>

namespace cathedral {

namespace {

std::optional<Refusal> refusal_of(const Position& position, Move move) {
    const Kind kind = move.kind();
    const Colour mover = position.mover();
    if (position.is_over()) return Refusal{Fault::round_over};
    if (!contains(anchors_within(move.shape(), all_squares), move.anchor())) return Refusal{Fault::off_board, 0, kind};
    if (position.cathedral_due() != (kind == Kind::cathedral))
        return Refusal{position.cathedral_due() ? Fault::cathedral_due : Fault::cathedral_not_due, 0, kind};
    if (!move.shape().owned_by[mover]) return Refusal{Fault::mirror_image, 0, kind};
    if ((position.playable_kinds() & kind_bit(kind)) == 0) return Refusal{Fault::not_in_supply, 0, kind};
    if (const Bitboard taken = move.squares() & position.occupied(); taken != 0)
        return Refusal{Fault::occupied, taken, kind};
    if (const Bitboard claimed = move.squares() & position.territory(opponent(mover)); claimed != 0)
        return Refusal{Fault::opponents_territory, claimed, kind};
    return std::nullopt;
}

}  // namespace

std::variant<Move, Refusal> check_placement(const Position& position, std::span<const Point> points) {
    if (position.is_over()) return Refusal{Fault::round_over};
    if (!std::all_of(points.begin(), points.end(), on_board)) return Refusal{Fault::off_board};
    Bitboard squares = 0;
    for (const Point point : points) squares |= bit(square_at(point));
    const auto move = Move::covering(squares);
    if (!move || static_cast<std::size_t>(move->size()) != points.size()) return Refusal{Fault::no_such_shape, squares};
    if (const auto refusal = refusal_of(position, *move)) return *refusal;
    return *move;
}

std::variant<Turn, Refusal> check_turn(const Position& position, Move move, Bitboard named_to_spare) {
    if (const auto refusal = refusal_of(position, move)) return *refusal;
    Turn turn{move};
    if (named_to_spare == 0) return turn;
    if (position.rules().captures != Captures::declared)
        return Refusal{Fault::captures_are_automatic, named_to_spare, move.kind()};
    for (const Piece& piece : capturable_pieces(position, move))
        if ((piece.move.squares() & named_to_spare) != 0) turn.spared |= piece.move.squares();
    if (const Bitboard stray = named_to_spare & ~turn.spared; stray != 0)
        return Refusal{Fault::not_capturable, stray, move.kind()};
    return turn;
}

std::vector<Piece> capturable_pieces(const Position& position, Move move) {
    const Bitboard captured = position.claims_of(move).captured;
    std::vector<Piece> pieces = position.pieces();
    std::erase_if(pieces, [&](const Piece& piece) { return !contains(captured, piece.move.anchor()); });
    return pieces;
}

}  // namespace cathedral
