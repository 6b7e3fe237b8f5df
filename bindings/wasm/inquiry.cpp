// "Why?" and the coach.
#include <emscripten/bind.h>

#include "notation/moves.hpp"
#include "text/answers.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

val inquire(const val& key, const std::string& square) {
    return attempt([&] {
        const Answer answer = answer_for(position_from(key), parse_square(square));
        const auto corner_value = [](Corner corner) {
            return object({{"inside", cell(point_of(corner.inside))}, {"outside", cell(point_of(corner.outside))}});
        };
        return object({{"headline", text(answer.headline)},
                       {"reasons", list_of(answer.reasons, text)},
                       {"ground", cells(answer.ground)},
                       {"gap", cells(answer.gap)},
                       {"corners", list_of(answer.corners, corner_value)},
                       {"pieces", list_of(answer.pieces, piece_value)}});
    });
}

val threatened(const val& key) {
    return attempt([&] {
        return list_of(threats_in(position_from(key)), [](const Threat& threat) {
            return object({{"piece", piece_value(threat.piece)},
                           {"by", text(name_of(threat.by))},
                           {"move", text(to_string(threat.move))}});
        });
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(inquiry) {
    emscripten::function("inquire", &inquire);
    emscripten::function("threatened", &threatened);
}

}  // namespace cathedral::wasm
