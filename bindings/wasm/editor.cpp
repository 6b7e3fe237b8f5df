// The editor's questions, about pieces that may stand anywhere.
#include "wasm/editor.hpp"

#include <emscripten/bind.h>

#include "notation/arrangements.hpp"
#include "notation/moves.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

val objection_value(const Objection& objection) {
    constexpr std::array flaws{"cathedral-unwanted", "cathedral-off-centre",     "cathedral-early",
                               "cathedral-missing",  "cathedral-not-capturable", "stands-captured",
                               "wrong-mover"};
    static_assert(flaws.size() == static_cast<std::size_t>(Flaw::wrong_mover) + 1);
    return object({{"flaw", text(flaws.at(static_cast<std::size_t>(objection.flaw)))},
                   {"piece", objection.piece ? piece_value(*objection.piece) : val::null()},
                   {"colour", colour_or_null(objection.colour)},
                   {"cells", cells(objection.flaw == Flaw::cathedral_off_centre ? central_cathedral : 0)}});
}

val capture_value(const Capture& capture) {
    return object({{"piece", piece_value(capture.piece)}, {"by", colour_or_null(capture.by)}});
}

val arrange_pieces(const val& arrangement) {
    return attempt([&] {
        const Arranged arranged = arranged_from(arrangement);
        return object({{"position", position_value(arranged.position)},
                       {"objection", arranged.objection ? objection_value(*arranged.objection) : val::null()},
                       {"captures", list_of(arranged.captures, capture_value)},
                       {"afterCaptures", position_value(arranged.after_captures)}});
    });
}

val vacancies(const val& key, const std::string& colour, const std::string& kind) {
    return attempt([&] {
        constexpr KindSet every_kind = (1U << kind_count) - 1;
        val list = val::array();
        Placements(parse_colour(colour), every_kind, position_from(key).vacant()).for_each([&](Move move) {
            if (name_of(move.kind()) == kind) append(list, text(to_string(move)));
        });
        return list;
    });
}

}  // namespace

Arranged arranged_from(const val& arrangement) {
    const Rules rules = parse_rules(arrangement["rules"].as<std::string>());
    std::vector<Piece> pieces;
    for (const std::string& piece : emscripten::vecFromJSArray<std::string>(arrangement["pieces"]))
        pieces.push_back(parse_piece(piece));
    return arrange(rules, pieces, parse_colour(arrangement["mover"].as<std::string>()));
}

EMSCRIPTEN_BINDINGS(editor) {
    emscripten::function("arrange", &arrange_pieces);
    emscripten::function("vacancies", &vacancies);
}

}  // namespace cathedral::wasm
