// The editor's questions, about pieces that may stand anywhere.
#include <emscripten/bind.h>

#include "notation/arrangements.hpp"
#include "notation/moves.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

val objection_value(const Rules& rules, const Objection& objection) {
    return object({{"reason", text(explain(rules, objection))},
                   {"piece", objection.piece ? piece_value(*objection.piece) : val::null()},
                   {"mover", objection.flaw == Flaw::wrong_mover ? colour_or_null(objection.colour) : val::null()}});
}

val arrange_pieces(const val& arrangement) {
    return attempt([&] {
        const Rules rules = parse_rules(arrangement["rules"].as<std::string>());
        std::vector<Piece> pieces;
        for (const std::string& piece : emscripten::vecFromJSArray<std::string>(arrangement["pieces"]))
            pieces.push_back(parse_piece(piece));
        const Arranged arranged = arrange(rules, pieces, parse_colour(arrangement["mover"].as<std::string>()));
        return object({{"position", position_value(arranged.position)},
                       {"objection", arranged.objection ? objection_value(rules, *arranged.objection) : val::null()}});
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

EMSCRIPTEN_BINDINGS(editor) {
    emscripten::function("arrange", &arrange_pieces);
    emscripten::function("vacancies", &vacancies);
}

}  // namespace cathedral::wasm
