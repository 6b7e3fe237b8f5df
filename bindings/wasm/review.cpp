// Grades and evaluations, from analyses that the Workers have made.
#include "engine/review.hpp"

#include <emscripten/bind.h>

#include "notation/moves.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

// As much of an analysis as grading reads.
Analysis analysis_from(const val& value, const Position& position) {
    if (value.isNull()) return {};
    Analysis analysis{.solved = value["solved"].as<bool>()};
    for (const val& candidate : emscripten::vecFromJSArray<val>(value["candidates"]))
        analysis.candidates.push_back({.turn = parse_turn(position, candidate["move"].as<std::string>()),
                                       .margin = candidate["margin"].as<double>(),
                                       .proven = candidate["proven"].as<bool>()});
    return analysis;
}

val evaluate_for_dark(const val& key, const val& analysis) {
    return attempt([&] {
        const Position position = position_from(key);
        const auto found = evaluate(position, analysis_from(analysis, position), dark);
        return found ? object({{"margin", val(found->margin)}, {"proven", val(found->proven)}}) : val::null();
    });
}

val judge_turn(const val& key, const std::string& written, const val& before, const val& after) {
    return attempt([&] {
        const Position position = position_from(key);
        const Turn turn = parse_turn(position, written);
        Position left = position;
        left.play(turn);
        const auto found = judge(position, turn, analysis_from(before, position), analysis_from(after, left));
        if (!found) return val::null();
        return object({{"grade", text(name_of(found->grade))},
                       {"best", placement_value(found->best.turn)},
                       {"loss", val(found->loss)},
                       {"proven", val(found->proven)}});
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(review) {
    emscripten::function("evaluate", &evaluate_for_dark);
    emscripten::function("judge", &judge_turn);
}

}  // namespace cathedral::wasm
