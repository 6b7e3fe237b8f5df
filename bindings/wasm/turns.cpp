// Questions about a position, and about a turn that has not been played yet.
#include <emscripten/bind.h>

#include "notation/moves.hpp"
#include "rules/outcome.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

val view_position(const val& key) {
    return attempt([&] { return position_value(position_from(key)); });
}

val preview_turn(const val& key, const std::string& turn) {
    return attempt([&] {
        const Position position = position_from(key);
        return outcome_value(position, parse_turn(position, turn));
    });
}

val position_after(const val& key, const std::string& turn) {
    return attempt([&] {
        Position position = position_from(key);
        position.play(parse_turn(position, turn));
        return position_value(position);
    });
}

// The mover's area that holds the square after that turn, or null where there is none.
val area_at(const val& key, const std::string& turn, const std::string& square) {
    return attempt([&] {
        const Position position = position_from(key);
        for (const Area& area : areas_after(position, parse_turn(position, turn)))
            if (contains(area.squares | area.foreign, parse_square(square))) return area_value(position, area);
        return val::null();
    });
}

val placements(const val& key, const std::string& kind) {
    return attempt([&] {
        val list = val::array();
        position_from(key).legal_moves().for_each([&](Move move) {
            if (name_of(move.kind()) == kind) append(list, text(to_string(move)));
        });
        return list;
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(turns) {
    emscripten::function("viewPosition", &view_position);
    emscripten::function("previewTurn", &preview_turn);
    emscripten::function("positionAfter", &position_after);
    emscripten::function("areaAt", &area_at);
    emscripten::function("placements", &placements);
}

}  // namespace cathedral::wasm
