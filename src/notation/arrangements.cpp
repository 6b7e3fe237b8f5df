#include "notation/arrangements.hpp"

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "text/reasons.hpp"

namespace cathedral {

Piece parse_piece(std::string_view text) {
    const std::vector<std::string_view> fields = split(text, ':');
    if (fields.size() != 2) throw InputError(quote(text) + " is not a piece: write one as dark:a9,b9,b10");
    Bitboard squares = 0;
    for (const std::string_view name : split(fields[1], ',')) squares |= bit(parse_square(name));
    const auto move = Move::covering(squares);
    if (!move) throw InputError("no piece has the shape of " + quote(fields[1]));
    if (lower_case(fields[0]) == "neutral") return {*move, std::nullopt};
    return {*move, parse_colour(fields[0])};
}

std::string explain(const Objection& objection) {
    const std::string player = title_of(objection.colour);
    switch (objection.flaw) {
        case Flaw::cathedral_unwanted:
            return "These rules have no cathedral.";
        case Flaw::cathedral_off_centre:
            return "Under these rules the cathedral stands on " + square_list(central_cathedral) + ".";
        case Flaw::cathedral_early:
            return "Under these rules the cathedral is placed after the first building.";
        case Flaw::cathedral_missing:
            return "The cathedral is missing, and nobody can have captured it yet.";
        case Flaw::cathedral_not_capturable:
            return "The cathedral is missing, and under these rules it can't be captured.";
        case Flaw::stands_captured:
            if (!objection.piece) break;
            return player + " has captured " + describe(*objection.piece) + " at " +
                   square_name(objection.piece->move.anchor()) + ": it is the only foreign piece in its area.";
        case Flaw::wrong_mover:
            return player + " has no building on the board, so it must be " + player + "'s turn.";
    }
    return {};
}

}  // namespace cathedral
