// What never changes in play: the pieces, the rule options and presets, and the levels.
#include <emscripten/bind.h>

#include "engine/levels.hpp"
#include "engine/review.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

// The four clockwise quarter turns of a piece, each around the same origin.
val turns_of(Kind kind, Colour colour) {
    return list_of(std::array{0, 1, 2, 3}, [&](int quarter_turns) {
        const auto points = outline_of(kind, colour, quarter_turns);
        return list_of(std::vector(points.begin(), points.begin() + size_of(kind)), cell);
    });
}

val shapes_of(Colour colour) {
    val by_kind = val::object();
    for (int index = 0; index < kind_count; ++index) {
        const auto kind = static_cast<Kind>(index);
        by_kind.set(text(name_of(kind)), turns_of(kind, colour));
    }
    return by_kind;
}

val levels() {
    val list = val::array();
    for (int level = lowest_level; level <= highest_level; ++level)
        append(list, object({{"level", val(level)},
                             {"rating", val(level_rating(level))},
                             {"book", val(level_request(level).book)}}));
    return list;
}

val review_search() {
    const Request request = review_request();
    return object({{"level", val(highest_level)},
                   {"seed", val(static_cast<double>(review_seed))},
                   {"playouts", val(static_cast<double>(request.playouts.value_or(0)))},
                   {"lines", val(request.lines)}});
}

val catalogue() {
    const auto named = [](const auto& item) { return text(item.name); };
    const auto option_value = [&](const Option& option) {
        return object({{"name", named(option)}, {"values", list_of(option.values, named)}});
    };
    return object({{"shapes", by_colour(shapes_of)},
                   {"options", list_of(rule_options(), option_value)},
                   {"presets", list_of(rule_presets(), named)},
                   {"mostRounds", val(max_rounds)},
                   {"maxHeadStart", val(max_head_start)},
                   {"maxBonus", val(max_bonus)},
                   {"levels", levels()},
                   {"review", review_search()},
                   {"defaultLevel", val(default_level)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(catalogue) { emscripten::function("catalogue", &catalogue); }

}  // namespace cathedral::wasm
