#include "cli/reports/estimate_report.hpp"

#include <cmath>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "notation/moves.hpp"
#include "tools/proof/wording.hpp"

namespace cathedral::cli {

namespace {

std::string core_time(double seconds) { return proof::time_text(seconds, "core-"); }

std::string range_text(const proof::Interval& seconds) {
    return core_time(seconds.low) + " to " + core_time(seconds.high);
}

nlohmann::ordered_json forecast_json(const proof::Forecast& forecast) {
    const auto interval = [](const proof::Interval& of) {
        return nlohmann::ordered_json{{"value", of.value}, {"low", of.low}, {"high", of.high}, {"typical", of.typical}};
    };
    return {{"seconds", interval(forecast.seconds)},
            {"nodes", interval(forecast.nodes)},
            {"samples", forecast.samples},
            {"cut", forecast.cut},
            {"spent_seconds", forecast.spent_seconds}};
}

}  // namespace

std::string forecasts_text(const proof::Claim& claim, const proof::Forecasts& forecasts) {
    std::ostringstream out;
    const auto row = [&](const std::string& move, const std::string& cost, const std::string& range,
                         const std::string& cut) {
        out << std::left << std::setw(26) << move << std::setw(21) << cost + " " << std::setw(42) << range + " " << cut
            << '\n';
    };
    if (!forecasts.cathedrals.empty()) row("cathedral, cheapest first", "estimate", "95% interval", "cut short");
    for (const auto& [cathedral, part] : forecasts.cathedrals)
        row(to_string(cathedral), core_time(part.seconds.value), range_text(part.seconds),
            std::to_string(part.cut) + " of " + std::to_string(part.samples));
    if (!forecasts.cathedrals.empty()) out << '\n';

    const proof::Forecast& whole = forecasts.whole;
    const std::string claimed = "The claim, which is not proven: " + proof::sentence_of(claim) + ".\n";
    if (2 * whole.cut > whole.samples)
        return claimed + "There is no estimate: " + proof::count_text(whole.cut) + " of " +
               proof::count_text(whole.samples) +
               " samples met their cap or found no win, so the claim may be false.\n";
    out << claimed << "A proof would take about " << core_time(whole.seconds.value)
        << " (95% interval: " << range_text(whole.seconds) << ").\nThat is from " << proof::count_text(whole.samples)
        << " samples, which took " << core_time(whole.spent_seconds) << ". The largest makes up "
        << std::lround(100 * forecasts.largest_share) << "% of it, and a typical one says "
        << core_time(whole.seconds.typical) << ".\n";
    if (whole.cut > 0)
        out << proof::count_text(whole.cut)
            << " of them met their cap or found no win, and count only what they saw, so the cost is likely higher.\n";
    return out.str();
}

std::string forecasts_json(const proof::Claim& claim, std::uint64_t leaf_nodes, const proof::Forecasts& forecasts) {
    nlohmann::ordered_json json{{"claim", proof::claim_json(claim)},
                                {"leaf_nodes", leaf_nodes},
                                {"largest_share", forecasts.largest_share},
                                {"whole", forecast_json(forecasts.whole)},
                                {"cathedrals", nlohmann::ordered_json::array()}};
    for (const auto& [cathedral, forecast] : forecasts.cathedrals) {
        json["cathedrals"].push_back({{"move", to_string(cathedral)}});
        json["cathedrals"].back().update(forecast_json(forecast));
    }
    return json.dump() + "\n";
}

}  // namespace cathedral::cli
