#include "cli/reports/solution_report.hpp"

#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "notation/moves.hpp"
#include "text/reasons.hpp"

namespace cathedral::cli {

namespace {

std::string margin_with_sign(int margin) { return (margin > 0 ? "+" : "") + std::to_string(margin); }

std::string bounds_text(MarginBounds margin) {
    return margin_with_sign(margin.lower) + (margin.is_exact() ? "" : " to " + margin_with_sign(margin.upper));
}

nlohmann::ordered_json bounds_json(MarginBounds margin) {
    return {{"margin", margin.is_exact() ? nlohmann::ordered_json(margin.lower) : nullptr},
            {"lower", margin.lower},
            {"upper", margin.upper}};
}

std::string verdict_text(const SolutionReport& report) {
    const std::string mover = title_of(report.position.mover());
    const auto& [margin, best] = report.solution;
    if (!report.at_least)
        return "Margin for " + mover + ": " + bounds_text(margin) +
               (margin.is_exact() ? "\nBest move: " : " (stopped before the end)\nBest move so far: ") +
               to_string(best.value());
    const std::string aim = "force a margin of " + margin_with_sign(*report.at_least) + " or more";
    if (!report.reached) return "Stopped before it was known whether " + mover + " can " + aim;
    return mover + (*report.reached ? " can " : " can't ") + aim + (best ? ", with " + to_string(*best) : "");
}

}  // namespace

std::string solution_text(const SolutionReport& report) {
    std::ostringstream out;
    out << verdict_text(report) << '\n'
        << count(report.position.open_ground()) << " open squares, " << report.nodes << " nodes, " << std::fixed
        << std::setprecision(3) << report.seconds << " s\n";
    if (!report.turns.empty()) out << "\n    margin  move\n";
    for (const TurnValue& value : report.turns)
        out << std::setw(10) << bounds_text(value.margin) << "  " << to_string(value.turn) << '\n';
    return out.str();
}

nlohmann::ordered_json solution_json(const SolutionReport& report) {
    using Json = nlohmann::ordered_json;
    Json json = bounds_json(report.solution.margin);
    if (report.at_least)
        json = {{"reached", report.reached ? Json(*report.reached) : Json()}, {"at_least", *report.at_least}};
    json["best"] = report.solution.best ? Json(to_string(*report.solution.best)) : Json();
    json["to_move"] = name_of(report.position.mover());
    json["open_squares"] = count(report.position.open_ground());
    json["nodes"] = report.nodes;
    json["seconds"] = report.seconds;
    for (const TurnValue& value : report.turns) {
        json["moves"].push_back(bounds_json(value.margin));
        json["moves"].back()["move"] = to_string(value.turn);
    }
    return json;
}

}  // namespace cathedral::cli
