#include "cli/reports/openings_report.hpp"

#include <cmath>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "text/reasons.hpp"

namespace cathedral::cli {

namespace {

std::string in_squares(double margin) {
    std::ostringstream out;
    out << std::fixed << std::setprecision(2) << std::showpos << margin;
    return out.str();
}

std::string in_percent(double share) { return std::to_string(std::lround(100 * share)) + "%"; }

// Every upright cathedral has a middle square of its own: its fourth.
std::string middle_of(Move cathedral) {
    const std::string squares = to_string(cathedral);
    return std::string(split(squares, ',')[3]);
}

std::string measure_text(const book::Measure& measure) {
    if (measure.rounds == 0) return "no rounds";
    return in_squares(measure.margin) + (measure.error ? " +/-" + in_squares(*measure.error).substr(1) : "") + " in " +
           std::to_string(measure.rounds);
}

nlohmann::ordered_json measure_json(const book::Measure& measure) {
    return {{"rounds", measure.rounds},
            {"margin", measure.margin},
            {"error", measure.error ? nlohmann::ordered_json(*measure.error) : nullptr},
            {"score", measure.score}};
}

std::string table_row(std::initializer_list<std::string> cells, std::initializer_list<std::size_t> widths) {
    std::string row;
    const std::size_t* width = widths.begin();
    for (const std::string& cell : cells) {
        row += cell;
        if (width != widths.end()) row.append(std::max(*width++, cell.size() + 1) - cell.size(), ' ');
    }
    return row + "\n";
}

}  // namespace

std::string findings_text(const book::Findings& findings) {
    std::string text =
        "The first mover's margin in squares. All are estimates; self-play has its 95% interval and its rounds.\n\n";
    text += table_row(
        {"middle", "cathedral, fairest first", "search",
         "self-play at " + std::to_string(findings.strengths[book::placement_strength].playouts) + " playouts"},
        {8, 26, 9});
    for (const auto& [cathedral, searched, played] : findings.placements)
        text += table_row({middle_of(cathedral), to_string(cathedral), in_squares(searched), measure_text(played)},
                          {8, 26, 9});
    text += "\n" + table_row({"playouts", "any placement", "best for second mover", "balanced"}, {10, 25, 25});
    for (const auto& [playouts, any, best, balanced] : findings.strengths)
        text += table_row({std::to_string(playouts), measure_text(any), measure_text(best), measure_text(balanced)},
                          {10, 25, 25});
    return text + "\nAdd --moves with a placement to see the best replies.\n";
}

std::string findings_json(const book::Findings& findings) {
    nlohmann::ordered_json json{{"placements", nlohmann::ordered_json::array()}};
    for (const auto& [cathedral, searched, played] : findings.placements)
        json["placements"].push_back({{"move", to_string(cathedral)},
                                      {"middle", middle_of(cathedral)},
                                      {"search", searched},
                                      {"self_play", measure_json(played)}});
    for (const auto& [playouts, any, best, balanced] : findings.strengths)
        json["strengths"].push_back({{"playouts", playouts},
                                     {"any_placement", measure_json(any)},
                                     {"best_placements", measure_json(best)},
                                     {"balanced", measure_json(balanced)}});
    return json.dump() + "\n";
}

std::string advice_text(const book::Advice& advice, Colour mover) {
    if (advice.replies.empty()) return "This position is not in the book. `cathedral analyze` searches any position.\n";
    std::string text = "Margins are estimates, in squares, for " + title_of(mover) + ". This position had " +
                       std::to_string(advice.playouts) + " playouts.\n\n";
    text += table_row({"building", "move", "margin", "quick play", "book"}, {11, 22, 9, 12});
    for (const book::Reply& reply : advice.replies)
        text += table_row({std::string(name_of(reply.move.kind())), to_string(reply.move), in_squares(reply.margin),
                           in_percent(reply.share), reply.goes_on ? "goes on" : "ends"},
                          {11, 22, 9, 12});
    return text;
}

std::string advice_json(const book::Advice& advice) {
    nlohmann::ordered_json json{{"playouts", advice.playouts}, {"replies", nlohmann::ordered_json::array()}};
    for (const book::Reply& reply : advice.replies)
        json["replies"].push_back({{"move", to_string(reply.move)},
                                   {"margin", reply.margin},
                                   {"share", reply.share},
                                   {"goes_on", reply.goes_on}});
    return json.dump() + "\n";
}

}  // namespace cathedral::cli
