#include "rules/options.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "base/input_error.hpp"
#include "base/strings.hpp"

namespace cathedral {

namespace {

template <auto field>
Option make_option(std::string_view name, std::string_view title, std::vector<OptionValue> values) {
    return {name, title, std::move(values), [](const Rules& rules) { return static_cast<int>(rules.*field); },
            [](Rules& rules, int value) {
                rules.*field = static_cast<std::remove_reference_t<decltype(rules.*field)>>(value);
            }};
}

template <class Named>
std::string list_names(const std::vector<Named>& items) {
    std::string names;
    for (const Named& item : items) names += (names.empty() ? "" : ", ") + std::string(item.name);
    return names;
}

template <class Named>
auto find_named(const std::vector<Named>& items, std::string_view name) {
    return std::find_if(items.begin(), items.end(), [&](const Named& item) { return item.name == name; });
}

Handicap parse_handicap(std::string_view option, std::string_view value, int max) {
    if (value == "none") return {};
    const std::vector<std::string_view> parts = split(value, ':');
    const int amount = parts.size() == 2 ? parse_int(parts[1]).value_or(0) : 0;
    for (const Colour colour : both_colours)
        if (amount >= 1 && amount <= max && parts[0] == name_of(colour)) return {colour, amount};
    throw InputError("bad-handicap", "{option} must be dark:N or light:N, with N from 1 to {max}, not {'text'}",
                     {{"option", option}, {"max", max}, {"text", value}});
}

std::string handicap_text(Handicap handicap) {
    return std::string(name_of(handicap.holder())) + ":" + std::to_string(handicap.amount());
}

void apply_change(Rules& rules, std::string_view change) {
    const std::size_t equals = change.find('=');
    if (equals == std::string_view::npos)
        throw InputError("not-an-option", "expected option=value in the rules, not {'text'}; a preset must come first",
                         {{"text", change}});
    const std::string_view name = trim(change.substr(0, equals));
    const std::string_view value = trim(change.substr(equals + 1));
    if (name == "rounds") {
        const int rounds = parse_int(value).value_or(0);
        if (rounds < 1 || rounds > max_rounds)
            throw InputError("bad-rounds", "rounds must be from 1 to {max}, not {'text'}",
                             {{"max", max_rounds}, {"text", value}});
        rules.rounds = static_cast<std::uint8_t>(rounds);
        return;
    }
    if (name == "head-start") {
        rules.head_start = parse_handicap(name, value, max_head_start);
        return;
    }
    if (name == "bonus") {
        rules.bonus = parse_handicap(name, value, max_bonus);
        return;
    }
    const auto option = find_named(rule_options(), name);
    if (option == rule_options().end())
        throw InputError("unknown-option", "unknown rule option {'text'}; the options are {names}",
                         {{"text", name}, {"names", list_names(rule_options()) + ", rounds, head-start, bonus"}});
    const auto chosen = find_named(option->values, value);
    if (chosen == option->values.end())
        throw InputError("unknown-value", "{option} can't be {'text'}; its values are {names}",
                         {{"option", name}, {"text", value}, {"names", list_names(option->values)}});
    option->set(rules, static_cast<int>(chosen - option->values.begin()));
}

std::vector<std::string> changes_between(const Rules& base, const Rules& rules) {
    std::vector<std::string> changes;
    for (const Option& option : rule_options())
        if (option.get(rules) != option.get(base))
            changes.push_back(std::string(option.name) + "=" + std::string(option.values[option.get(rules)].name));
    if (rules.rounds != base.rounds) changes.push_back("rounds=" + std::to_string(rules.rounds));
    if (rules.head_start) changes.push_back("head-start=" + handicap_text(rules.head_start));
    if (rules.bonus) changes.push_back("bonus=" + handicap_text(rules.bonus));
    return changes;
}

}  // namespace

const std::vector<Option>& rule_options() {
    static const std::vector<Option> options{
        make_option<&Rules::cathedral_start>("cathedral-start", "How the cathedral arrives",
                                             {{"placed", "The second mover places it before anyone builds"},
                                              {"centre", "It stands in the centre from the start"},
                                              {"none", "There is no cathedral"},
                                              {"delayed", "The second mover places it after the first building"}}),
        make_option<&Rules::cathedral_role>("cathedral-role", "What the cathedral does",
                                            {{"capturable", "It is no boundary, and it can be captured"},
                                             {"both", "It is a boundary for either player, and it can be captured"},
                                             {"wall", "It is a boundary for either player, and it never falls"}}),
        make_option<&Rules::city_wall>(
            "city-wall", "The city wall",
            {{"encloses", "It helps to enclose an area"}, {"open", "An area that reaches it is never claimed"}}),
        make_option<&Rules::own_inside>("own-inside", "Your own building alone inside an area",
                                        {{"allowed", "It doesn't hinder your claim"},
                                         {"blocks", "It stops you from claiming an otherwise empty area"}}),
        make_option<&Rules::largest_area>(
            "largest-area", "The largest area",
            {{"claimable", "It can be claimed like any other"}, {"safe", "It is never claimed"}}),
        make_option<&Rules::first_claim>("first-claim", "Claiming with a first building",
                                         {{"none", "Nobody's first building claims anything"},
                                          {"first-player", "The first mover's first building may claim"}}),
        make_option<&Rules::captures>("captures", "Captures",
                                      {{"automatic", "They happen by themselves"},
                                       {"declared", "You take each piece yourself, or it stays for the round"}}),
        make_option<&Rules::blocked>(
            "blocked", "A player who can't move",
            {{"resumes", "Is skipped, and plays again if a building fits later"}, {"out", "Has finished the round"}}),
        make_option<&Rules::scoring>("scoring", "Points against you",
                                     {{"squares", "One for each square of your unbuilt buildings"},
                                      {"pieces", "One for each unbuilt building"}}),
    };
    return options;
}

const std::vector<Preset>& rule_presets() {
    static const std::vector<Preset> presets{
        {"standard", "The usual game", {}},
        {"tabletop",
         "As at a real table, where a capture can be forgotten",
         {.captures = Captures::declared, .blocked = Blocked::out}},
        {"balanced",
         "Tom Lehmann and Don Woods's opening, meant to lessen the first mover's edge",
         {.cathedral_start = CathedralStart::delayed}},
        {"wood",
         "The rules that circulate for the Cathedral Wood travel set",
         {.cathedral_start = CathedralStart::centre,
          .cathedral_role = CathedralRole::wall,
          .city_wall = CityWall::open,
          .own_inside = OwnInside::blocks,
          .captures = Captures::declared,
          .scoring = Scoring::pieces,
          .rounds = 1}},
    };
    return presets;
}

void check_playable(const Rules& rules) {
    if (rules.city_wall == CityWall::open || rules.largest_area == LargestArea::safe) return;
    const auto unplayable = [](std::string_view option, std::string_view value) {
        return InputError(
            "unplayable-rules",
            "{option}={value} can hand the first mover the whole city at once; add {add_option}={add_value}",
            {{"option", option}, {"value", value}, {"add_option", "largest-area"}, {"add_value", "safe"}});
    };
    if (rules.cathedral_start == CathedralStart::none) throw unplayable("cathedral-start", "none");
    if (rules.cathedral_bounds_areas())
        throw unplayable("cathedral-role", rules.cathedral_role == CathedralRole::wall ? "wall" : "both");
    if (rules.first_claim == FirstClaim::first_player) throw unplayable("first-claim", "first-player");
}

Rules parse_rules(std::string_view text) {
    if (text.size() > max_rules_length)
        throw InputError("rules-too-long", "the rules are longer than {max} characters", {{"max", max_rules_length}});
    const std::string lowered = lower_case(text);
    std::vector<std::string_view> fields = split(lowered, ',');
    Rules rules;
    if (fields.front().find('=') == std::string_view::npos) {
        const auto preset = find_named(rule_presets(), fields.front());
        if (preset == rule_presets().end())
            throw InputError("unknown-preset", "unknown rule preset {'text'}; the presets are {names}",
                             {{"text", fields.front()}, {"names", list_names(rule_presets())}});
        rules = preset->rules;
        fields.erase(fields.begin());
    }
    for (const std::string_view change : fields) apply_change(rules, change);
    check_playable(rules);
    return rules;
}

std::string to_string(const Rules& rules) {
    const auto nearest =
        std::min_element(rule_presets().begin(), rule_presets().end(), [&](const Preset& a, const Preset& b) {
            return changes_between(a.rules, rules).size() < changes_between(b.rules, rules).size();
        });
    std::string text(nearest->name);
    for (const std::string& change : changes_between(nearest->rules, rules)) text += "," + change;
    return text;
}

}  // namespace cathedral
