// A match, replayed from its record. The page keeps only the record, so nothing here holds state.
#include "wasm/match.hpp"

#include <emscripten/bind.h>

#include "base/input_error.hpp"
#include "engine/review.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

// A game from a set-up position has one round, unless it came from a file that holds more.
Match start_of(const val& record, std::size_t rounds_begun) {
    Rules rules = parse_rules(record["rules"].as<std::string>());
    const val first = record["first"];
    if (!record["start"].isString())
        return Match(rules, first.isString() ? parse_colour(first.as<std::string>()) : dark);
    if (rounds_begun <= 1) rules.rounds = 1;
    return Match(parse_position(rules, record["start"].as<std::string>()));
}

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
        const Match match = replay(record);
        const auto lead = match.lead_into_last_round(match.position().mover());
        const auto hint_lead = review_lead(match, match.rounds().size() - 1, match.position().mover());
        return object({{"phase", text(phase_of(match))},
                       {"position", position_value(match.position())},
                       {"turns", outcomes_of(match.round())},
                       {"rounds", list_of(match.rounds(), round_value)},
                       {"roundCount", val(int{match.rules().rounds})},
                       {"nextFirstMover", colour_or_null(match.first_mover(match.rounds().size()))},
                       {"total", by_colour([&](Colour colour) { return match.total(colour); })},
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

Match replay(const val& record) {
    const auto rounds = emscripten::vecFromJSArray<val>(record["rounds"]);
    Match match = start_of(record, rounds.size());
    for (std::size_t index = 0; index < rounds.size(); ++index) {
        const std::string round = "round " + std::to_string(index + 1);
        if (index > 0 && !match.between_rounds())
            throw InputError(round +
                             (match.is_over() ? " follows the end of the match" : " follows an unfinished one"));
        if (index > 0) match.start_next_round();
        for (const std::string& turn : emscripten::vecFromJSArray<std::string>(rounds[index])) {
            try {
                match.play(parse_turn(match.position(), turn));
            } catch (const InputError& error) {
                const std::string place = round + ", move " + std::to_string(match.round().turns().size() + 1);
                throw InputError(place + ", " + quote(turn) + ": " + error.what());
            }
        }
    }
    if (const val early = record["earlyResult"]; !early.isNull())
        match.end_early(
            {ending_named(early["ending"].as<std::string>()).value(), parse_colour(early["winner"].as<std::string>())});
    return match;
}

EMSCRIPTEN_BINDINGS(match) { emscripten::function("viewMatch", &view_match); }

}  // namespace cathedral::wasm
