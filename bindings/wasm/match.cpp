// A match, replayed from its record. The page keeps only the record, so nothing here holds state.
#include "wasm/match.hpp"

#include <emscripten/bind.h>

#include "engine/review.hpp"
#include "notation/moves.hpp"
#include "notation/written_match.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

val round_value(const Round& round) {
    return object({{"over", val(round.position().is_over())},
                   {"score", by_colour([&](Colour colour) { return round.position().score(colour); })}});
}

val outcomes_of(const Round& round) {
    val list = val::array();
    for (std::size_t index = 0; index < round.turns().size(); ++index)
        append(list, outcome_value(round.position_before(index), round.turns()[index]));
    return list;
}

std::string_view phase_of(const Match& match) {
    if (match.is_over()) return "match-over";
    return match.between_rounds() ? "round-over" : "playing";
}

val view_match(const val& record) {
    return attempt([&] {
        const Match match = match_from(record);
        const auto lead = match.lead_into_last_round(match.position().mover());
        const auto hint_lead = review_lead(match, match.rounds().size() - 1, match.position().mover());
        return object({{"phase", text(phase_of(match))},
                       {"position", position_value(match.position())},
                       {"turns", outcomes_of(match.round())},
                       {"rounds", list_of(match.rounds(), round_value)},
                       {"roundCount", val(int{match.rules().rounds})},
                       {"nextFirstMover", colour_or_null(match.first_mover(match.rounds().size()))},
                       {"total", by_colour([&](Colour colour) { return match.total(colour); })},
                       {"bonus", by_colour([&](Colour colour) { return match.rules().bonus.of(colour); })},
                       {"lead", lead ? val(*lead) : val::null()},
                       {"reviewLead", hint_lead ? val(*hint_lead) : val::null()},
                       {"result", result_value(match.result())}});
    });
}

}  // namespace

val result_value(const std::optional<Result>& result) {
    if (!result) return val::null();
    val value = object({{"ending", text(name_of(result->ending))}, {"winner", colour_or_null(result->winner)}});
    if (!result->is_early()) value.set("margin", result->margin);
    return value;
}

Match match_from(const val& record) {
    WrittenMatch written{.rules = parse_rules(record["rules"].as<std::string>())};
    if (record["start"].isString()) written.start = record["start"].as<std::string>();
    if (record["first"].isString()) written.first_mover = parse_colour(record["first"].as<std::string>());
    for (const val& round : emscripten::vecFromJSArray<val>(record["rounds"]))
        written.rounds.push_back(emscripten::vecFromJSArray<std::string>(round));
    if (const val early = record["earlyResult"]; !early.isNull()) {
        Result result{ending_named(early["ending"].as<std::string>()).value()};
        if (is_a_loss(result.ending)) result.winner = parse_colour(early["winner"].as<std::string>());
        written.early_result = result;
    }
    return replay(written);
}

EMSCRIPTEN_BINDINGS(match) { emscripten::function("viewMatch", &view_match); }

}  // namespace cathedral::wasm
