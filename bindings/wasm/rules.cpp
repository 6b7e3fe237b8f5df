// Rule sets and their handicaps.
#include <emscripten/bind.h>

#include "engine/fair_terms.hpp"
#include "notation/moves.hpp"
#include "wasm/values.hpp"

namespace cathedral::wasm {

namespace {

val handicap_value(Handicap handicap) {
    if (!handicap) return val::null();
    return object({{"colour", colour_or_null(handicap.holder())}, {"amount", val(handicap.amount())}});
}

val read_rules(const std::string& written) {
    return attempt([&] {
        const Rules rules = parse_rules(written);
        val values = val::object();
        for (const Option& option : rule_options())
            values.set(text(option.name), text(option.values[option.get(rules)].name));
        values.set("rounds", std::to_string(rules.rounds));
        return object({{"text", text(to_string(rules))},
                       {"values", values},
                       {"headStart", handicap_value(rules.head_start)},
                       {"bonus", handicap_value(rules.bonus)}});
    });
}

val swap_colours(const std::string& written) {
    return attempt([&] { return text(to_string(with_colours_swapped(parse_rules(written)))); });
}

val suggested_terms(const val& pairing) {
    return attempt([&] {
        const auto rules_of = [](const val& item) { return parse_rules(item["rules"].as<std::string>()); };
        const auto colour_of = [](const val& item) { return parse_colour(item["colour"].as<std::string>()); };
        std::vector<PastMatch> past;
        for (const val& match : emscripten::vecFromJSArray<val>(pairing["results"]))
            past.push_back({rules_of(match), colour_of(match), match["margin"].as<int>()});
        const FairTerms terms = suggest_terms(rules_of(pairing), colour_of(pairing), past);
        return object({{"rules", text(to_string(terms.rules))},
                       {"headStart", handicap_value(terms.rules.head_start)},
                       {"bonus", handicap_value(terms.rules.bonus)},
                       {"gap", val(terms.gap)}});
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(rules) {
    emscripten::function("readRules", &read_rules);
    emscripten::function("swapColours", &swap_colours);
    emscripten::function("suggestTerms", &suggested_terms);
}

}  // namespace cathedral::wasm
