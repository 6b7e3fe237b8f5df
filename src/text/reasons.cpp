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

std::string_view code_of(Verdict verdict) {
    constexpr std::array codes{"claimed", "captured",   "two-foreign", "left-standing", "on-edge",
                               "largest", "own-island", "untouched",   "first-turn"};
    return codes.at(static_cast<std::size_t>(verdict));
}

Problem problem_of(const Position& position, const Refusal& refusal) {
    const std::string_view mover = name_of(position.mover());
    const std::string_view kind = name_of(refusal.kind);
    const Square at = refusal.squares != 0 ? lowest(refusal.squares) : 0;
    const std::string square = square_name(at);
    switch (refusal.fault) {
        case Fault::round_over:
            return Problem("round-over", "the round is over");
        case Fault::off_board:
            return Problem("off-board", "part of the piece is off the board");
        case Fault::no_such_shape:
            return Problem("no-such-shape", "no piece has that shape");
        case Fault::cathedral_due:
            return Problem("cathedral-due", "{Colour} must place the cathedral first", {{"colour", mover}});
        case Fault::cathedral_not_due:
            return Problem("cathedral-not-due",
                           "that is the cathedral's shape, and the cathedral is not to be placed now");
        case Fault::mirror_image:
            return Problem("mirror-image",
                           "that is the mirror image of {Colour}'s {kind}, and pieces are never flipped",
                           {{"colour", mover}, {"kind", kind}});
        case Fault::not_in_supply:
            return Problem("not-in-supply", "no {kind} is left in {Colour}'s supply",
                           {{"kind", kind}, {"colour", mover}});
        case Fault::occupied: {
            const Piece piece = position.piece_at(at).value();
            return Problem("occupied", "{square} is occupied by " + describe(piece),
                           {{"square", square},
                            {"owner", piece.owner ? name_of(*piece.owner) : "neutral"},
                            {"kind", name_of(piece.move.kind())}});
        }
        case Fault::opponents_territory:
            return Problem("opponents-territory", "{square} is {Colour}'s territory",
                           {{"square", square}, {"colour", name_of(opponent(position.mover()))}});
        case Fault::captures_are_automatic:
            return Problem("captures-are-automatic", "a piece can be left standing only under captures=declared");
        case Fault::not_capturable:
            break;
    }
    return Problem("not-capturable", "this move captures no piece on {square}", {{"square", square}});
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
            return "The area at " + place + " is not claimed yet: " +
                   (position.rules().head_start.of(position.mover()) > 0 ? "a head start" : "a first building") +
                   " claims nothing.";
    }
    return {};
}

}  // namespace cathedral
