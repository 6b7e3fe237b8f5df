#include "notation/records/properties.hpp"

#include <cstdlib>

#include "notation/position_string.hpp"
#include "rules/text.hpp"

namespace cathedral::records {

Position start_with_mover(const Rules& rules, Colour mover) {
    const Position darks(rules, dark);
    return darks.mover() == mover ? darks : Position(rules, light);
}

std::optional<Colour> first_mover_at(const Position& position) {
    for (const Colour colour : both_colours)
        if (position == Position(position.rules(), colour)) return colour;
    return std::nullopt;
}

void write_header(RecordNode& root, const Rules& rules) {
    const std::vector<Property> header{
        {"FF", {"4"}}, {"GM", {"Cathedral"}}, {"CA", {"UTF-8"}}, {"RU", {to_string(rules)}}};
    for (const Property& property : header) root.erase(property.name);
    root.properties.insert(root.properties.begin(), header.begin(), header.end());
}

void write_start(RecordNode& root, const Round& round) {
    const Position& start = round.position_before(0);
    if (!first_mover_at(start))
        root.set("PS", to_position_string(start));
    else if (round.turns().empty())
        root.set("PL", letter_of(start.mover()));
}

void write_score(RecordNode& root, const Position& last) {
    if (const std::string_view said = root.get("RE"); !last.is_over() || !(said.empty() || said == "?")) return;
    const int margin = last.margin(dark);
    root.set("RE", margin == 0 ? "0" : letter_of(margin > 0 ? dark : light) + "+" + std::to_string(std::abs(margin)));
}

std::optional<Colour> early_loser(const RecordNode& root) {
    const std::string result = lower_case(trim(root.get("RE")));
    for (const char* how : {"+r", "+t", "+f"}) {
        if (result.starts_with(std::string("b") + how)) return light;
        if (result.starts_with(std::string("w") + how)) return dark;
    }
    return std::nullopt;
}

}  // namespace cathedral::records
