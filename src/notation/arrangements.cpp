#include "notation/arrangements.hpp"

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "text/reasons.hpp"

namespace cathedral {

Piece parse_piece(std::string_view text) {
    const std::vector<std::string_view> fields = split(text, ':');
    if (fields.size() != 2)
        throw InputError("not-a-piece", "{'text'} is not a piece: write one as dark:a9,b9,b10", {{"text", text}});
    Bitboard squares = 0;
    for (const std::string_view name : split(fields[1], ',')) squares |= bit(parse_square(name));
    const auto move = Move::covering(squares);
    if (!move) throw InputError("unknown-shape", "no piece has the shape of {'text'}", {{"text", fields[1]}});
    if (lower_case(fields[0]) == "neutral") return {*move, std::nullopt};
    return {*move, parse_colour(fields[0])};
}

Problem problem_of(const Objection& objection) {
    const std::string_view colour = name_of(objection.colour);
    switch (objection.flaw) {
        case Flaw::cathedral_unwanted:
            return Problem("cathedral-unwanted", "These rules have no cathedral");
        case Flaw::cathedral_off_centre:
            return Problem("cathedral-off-centre", "Under these rules the cathedral stands on {squares}",
                           {{"squares", square_list(central_cathedral)}});
        case Flaw::cathedral_early:
            return Problem("cathedral-early", "Under these rules the cathedral is placed after the first building");
        case Flaw::cathedral_missing:
            return Problem("cathedral-missing", "The cathedral is missing, and nobody can have captured it yet");
        case Flaw::cathedral_not_capturable:
            return Problem("cathedral-not-capturable",
                           "The cathedral is missing, and under these rules it can't be captured");
        case Flaw::stands_captured: {
            const Piece piece = objection.piece.value();
            return Problem(
                "stands-captured",
                "{Colour} has captured " + describe(piece) + " at {square}: it is the only foreign piece in its area",
                {{"colour", colour},
                 {"owner", piece.owner ? name_of(*piece.owner) : "neutral"},
                 {"kind", name_of(piece.move.kind())},
                 {"square", square_name(piece.move.anchor())}});
        }
        case Flaw::wrong_mover:
            break;
    }
    return Problem("wrong-mover", "{Colour} has no building on the board, so it must be {Colour}'s turn",
                   {{"colour", colour}});
}

}  // namespace cathedral
