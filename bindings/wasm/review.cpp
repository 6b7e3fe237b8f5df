// Grades, evaluations and reasons, from analyses that the Workers have made.
#include "engine/review.hpp"

#include <emscripten/bind.h>

#include "notation/moves.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

// As much of a candidate as grading reads.
Candidate candidate_from(const val& value, const Position& position) {
    return {.turn = parse_turn(position, value["move"].as<std::string>()),
            .margin = value["margin"].as<double>(),
            .proven = value["proven"].as<bool>()};
}

// Reasons read its line too.
Candidate with_line(const val& value, Position position) {
    Candidate candidate = candidate_from(value, position);
    for (const val& step : emscripten::vecFromJSArray<val>(value["line"])) {
        candidate.line.push_back({parse_turn(position, step["move"].as<std::string>()), position.mover()});
        position.play(candidate.line.back().turn);
    }
    if (candidate.line.empty()) candidate.line.push_back({candidate.turn, position.mover()});
    return candidate;
}

Analysis analysis_from(const val& value, const Position& position, bool with_best_line = false) {
    if (value.isNull()) return {};
    Analysis analysis{.solved = value["solved"].as<bool>()};
    for (const val& candidate : emscripten::vecFromJSArray<val>(value["candidates"]))
        analysis.candidates.push_back(with_best_line && analysis.candidates.empty()
                                          ? with_line(candidate, position)
                                          : candidate_from(candidate, position));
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

val move_reason_value(const MoveReason& reason) {
    return object({{"motif", text(code_of(reason.motif))},
                   {"building", reason.building ? piece_value(*reason.building) : val::null()},
                   {"step", val(static_cast<int>(reason.step))},
                   {"captured", list_of(reason.captured, piece_value)},
                   {"ground", cells(reason.ground)},
                   {"kind", reason.kind ? text(name_of(*reason.kind)) : val::null()},
                   {"count", val(reason.count)},
                   {"countIfBetter", val(reason.count_if_better)},
                   {"corner", cells(reason.corner)}});
}

val turns_value(const Round& line) {
    return list_of(line.turns(), [](const Turn& turn) { return text(to_string(turn)); });
}

val explain_mistake(const val& key, const std::string& written, const val& before, const val& after) {
    return attempt([&] {
        const Position position = position_from(key);
        const Turn turn = parse_turn(position, written);
        Position left = position;
        left.play(turn);
        const auto found =
            explain(position, turn, analysis_from(before, position, true), analysis_from(after, left, true));
        if (!found) return val::null();
        return object({{"reason", move_reason_value(found->reason)},
                       {"shownBy", text(is_in_better_line(found->reason.motif) ? "better" : "played")},
                       {"played", turns_value(found->played)},
                       {"better", turns_value(found->better)},
                       {"lost", cells(found->lost)},
                       {"won", cells(found->won)}});
    });
}

val explain_suggestion(const val& key, const val& value) {
    return attempt([&] {
        const Position position = position_from(key);
        const Candidate candidate = with_line(value, position);
        const std::vector<MoveReason> merits = merits_of(position, candidate);
        return object({{"merits", list_of(merits, move_reason_value)},
                       {"nudge", move_reason_value(nudge_towards(position, candidate.turn.move, merits.front()))}});
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(review) {
    emscripten::function("evaluate", &evaluate_for_dark);
    emscripten::function("judge", &judge_turn);
    emscripten::function("explainMistake", &explain_mistake);
    emscripten::function("explainSuggestion", &explain_suggestion);
}

}  // namespace cathedral::wasm
