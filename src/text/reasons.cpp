#include "text/reasons.hpp"

#include <array>

#include "rules/square_names.hpp"

namespace cathedral {

namespace {

std::string counted_squares(int number) { return std::to_string(number) + (number == 1 ? " square" : " squares"); }

std::string describe_foreign(const Position& position, const Area& area) {
    if (area.foreign_count > 2) return std::to_string(area.foreign_count) + " foreign pieces";
    std::string text;
    for (const Piece& piece : position.pieces()) {
        if (!contains(area.foreign, piece.move.anchor())) continue;
        if (text == describe(piece)) return "both of " + text + "s";
        text += (text.empty() ? "" : " and ") + describe(piece);
    }
    return text;
}

}  // namespace

std::string title_of(Colour colour) { return colour == dark ? "Dark" : "Light"; }

std::string describe(const Piece& piece) {
    return (piece.owner ? title_of(*piece.owner) + "'s " : "the ") + std::string(name_of(piece.move.kind()));
}

std::string_view code_of(Fault fault) {
    constexpr std::array codes{
        "round-over",    "off-board",     "no-such-shape", "cathedral-due",       "cathedral-not-due",
        "mirror-image",  "not-in-supply", "occupied",      "opponents-territory", "captures-are-automatic",
        "not-capturable"};
    return codes.at(static_cast<std::size_t>(fault));
}

std::string_view code_of(Verdict verdict) {
    constexpr std::array codes{"claimed", "captured",   "two-foreign", "left-standing", "on-edge",
                               "largest", "own-island", "untouched",   "first-turn"};
    return codes.at(static_cast<std::size_t>(verdict));
}

std::string explain(const Position& position, const Refusal& refusal) {
    const std::string mover = title_of(position.mover());
    const std::string kind(name_of(refusal.kind));
    const Square square = refusal.squares != 0 ? lowest(refusal.squares) : 0;
    switch (refusal.fault) {
        case Fault::round_over:
            return "the round is over";
        case Fault::off_board:
            return "part of the piece is off the board";
        case Fault::no_such_shape:
            return "no piece has that shape";
        case Fault::cathedral_due:
            return mover + " must place the cathedral first";
        case Fault::cathedral_not_due:
            return "that is the cathedral's shape, and the cathedral is not to be placed now";
        case Fault::mirror_image:
            return "that is the mirror image of " + mover + "'s " + kind + ", and pieces are never flipped";
        case Fault::not_in_supply:
            return "no " + kind + " is left in " + mover + "'s supply";
        case Fault::occupied:
            return square_name(square) + " is occupied by " + describe(position.piece_at(square).value());
        case Fault::opponents_territory:
            return square_name(square) + " is " + title_of(opponent(position.mover())) + "'s territory";
        case Fault::captures_are_automatic:
            return "a piece can be left standing only under captures=declared";
        case Fault::not_capturable:
            return "this move captures no piece on " + square_name(square);
    }
    return {};
}

std::string explain(const Position& position, const Area& area) {
    const std::string mover = title_of(position.mover());
    const std::string place = square_name(lowest(area.squares));
    const std::string stays_open = "The area at " + place + " stays open: ";
    const Bitboard cleared = area.verdict == Verdict::captured ? area.foreign : 0;
    const std::string size = counted_squares(count(area.squares | cleared));
    switch (area.verdict) {
        case Verdict::claimed:
            return mover + " claims " + size + " at " + place +
                   (area.foreign_count == 0 ? ": no foreign piece is inside." : ", round the cathedral.");
        case Verdict::captured:
            return mover + " captures " + describe_foreign(position, area) + ", alone inside, and claims " + size + ".";
        case Verdict::two_foreign:
            return stays_open + describe_foreign(position, area) + " are inside, and two or more protect each other.";
        case Verdict::left_standing:
            return stays_open + describe_foreign(position, area) + " was left standing, and stays for the round.";
        case Verdict::on_edge:
            return stays_open + "it reaches the city wall, which encloses nothing under these rules.";
        case Verdict::largest:
            return stays_open + "it is " + mover + "'s largest, which these rules keep safe.";
        case Verdict::own_island:
            return stays_open + "a building of " + mover + "'s stands apart inside it.";
        case Verdict::untouched:
            return stays_open + "it touches none of " + mover + "'s buildings.";
        case Verdict::first_turn:
            return "The area at " + place + " is not claimed yet: a first building claims nothing.";
    }
    return {};
}

}  // namespace cathedral
