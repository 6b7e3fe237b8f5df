#include "records/properties.hpp"

#include "base/strings.hpp"
#include "notation/position_string.hpp"

namespace cathedral::records {

Position start_with_mover(const Rules& rules, Colour mover) {
    const Position darks(rules, dark);
    return darks.mover() == mover ? darks : Position(rules, light);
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
    root.set("RE", score_text(last));
}

std::optional<EarlyLoss> parse_early_loss(std::string_view result) {
    const std::string start = lower_case(result.substr(0, 3));
    for (const Colour loser : both_colours)
        for (const EarlyEnd how : {EarlyEnd::resignation, EarlyEnd::time, EarlyEnd::forfeit})
            if (start == lower_case(result_text({loser, how}))) return EarlyLoss{loser, how};
    return std::nullopt;
}

std::string result_text(const EarlyLoss& loss) {
    return letter_of(opponent(loss.loser)) + "+" + static_cast<char>(loss.how);
}

}  // namespace cathedral::records
