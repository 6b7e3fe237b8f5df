// "Why?" and the coach.
#include <emscripten/bind.h>

#include "notation/moves.hpp"
#include "rules/answer.hpp"
#include "wasm/editor.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

std::string_view code_of(Cause cause) {
    constexpr std::array codes{
        "not-walled-off", "two-foreign",      "left-standing", "on-edge", "largest",         "own-island",
        "untouched",      "pending",          "no-move",       "corner",  "cathedral-leaks", "gap",
        "enclosed",       "enclosed-by-wall", "captured",      "neutral", "spared",          "threatened",
        "safe",           "protected-by"};
    static_assert(codes.size() == static_cast<std::size_t>(Cause::protected_by) + 1);
    return codes.at(static_cast<std::size_t>(cause));
}

val square_cell(Square square) { return cell(point_of(square)); }

val reason_value(const Reason& reason) {
    return object({{"cause", text(code_of(reason.cause))},
                   {"colour", colour_or_null(reason.colour)},
                   {"count", val(reason.count)},
                   {"cells", list_of(reason.squares, square_cell)},
                   {"pieces", list_of(reason.pieces, piece_value)}});
}

template <class Subject>
val answer_value(const Subject& subject, Square square) {
    const Answer answer = answer_for(subject, square);
    const auto corner_value = [](Corner corner) {
        return object({{"inside", square_cell(corner.inside)}, {"outside", square_cell(corner.outside)}});
    };
    return object({{"square", square_cell(square)},
                   {"piece", answer.piece ? piece_value(*answer.piece) : val::null()},
                   {"owner", colour_or_null(answer.owner)},
                   {"reasons", list_of(answer.reasons, reason_value)},
                   {"ground", cells(answer.ground)},
                   {"gap", cells(answer.gap)},
                   {"corners", list_of(answer.corners, corner_value)},
                   {"pieces", list_of(answer.pieces, piece_value)}});
}

val inquire(const val& key, const std::string& square) {
    return attempt([&] { return answer_value(position_from(key), parse_square(square)); });
}

val inquire_arranged(const val& arrangement, const std::string& square) {
    return attempt([&] { return answer_value(arranged_from(arrangement), parse_square(square)); });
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
    emscripten::function("inquireArranged", &inquire_arranged);
    emscripten::function("threatened", &threatened);
}

}  // namespace cathedral::wasm
