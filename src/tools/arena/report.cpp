#include "tools/arena/report.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <iomanip>
#include <sstream>

#include "tools/arena/client.hpp"
#include "tools/jobs/json.hpp"

namespace cathedral::arena {

using jobs::Json;

namespace {

constexpr std::size_t concessions_listed = 10;

std::string fixed(double value, int decimals) {
    if (std::isnan(value)) return "unknown";
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

std::string with_sign(double value, int decimals) { return (value >= 0 ? "+" : "") + fixed(value, decimals); }

std::string percent(double share) { return std::isnan(share) ? "unknown" : fixed(100 * share, 1) + "%"; }

std::string elo_text(double elo) { return with_sign(elo, 0); }

std::string margin_text(double margin) { return with_sign(margin, 2); }

std::string with_interval(const Estimate& estimate, std::string (*write)(double)) {
    if (std::isnan(estimate.value)) return "unknown";
    return write(estimate.value) + " [" + write(estimate.low) + ", " + write(estimate.high) + "]";
}

std::string tally_text(const Tally& tally) {
    return "+" + std::to_string(tally.wins) + " =" + std::to_string(tally.draws) + " -" + std::to_string(tally.losses);
}

std::string time_text(const TimeUsed& time) {
    return fixed(time.total, 1) + " s over " + std::to_string(time.moves) + " moves, mean " +
           fixed(1000 * time.mean(), 1) + " ms, longest " + fixed(1000 * time.longest, 1) + " ms";
}

std::string ratio_text(const SprtStatus& status) {
    return "LLR " + with_sign(status.log_likelihood_ratio, 2) + " of +/-" + fixed(status.bound, 2);
}

std::string sprt_text(const Sprt& test, const SprtStatus& status) {
    const std::string low = with_sign(test.elo0, 1);
    const std::string high = with_sign(test.elo1, 1);
    const std::string verdict = status.accepts_elo1()   ? "passed: Elo " + high + " rather than " + low
                                : status.accepts_elo0() ? "failed: Elo " + low + " rather than " + high
                                                        : "undecided between Elo " + low + " and " + high;
    return verdict + ", " + ratio_text(status);
}

std::vector<MatchResult> conceded_in_order(const Summary& summary) {
    std::vector<MatchResult> results = summary.conceded;
    std::sort(results.begin(), results.end(), [](const auto& a, const auto& b) { return a.number < b.number; });
    return results;
}

Json estimate_json(const Estimate& estimate) {
    return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

Json standing_json(const Standing& standing) {
    return {{"wins", standing.tally.wins},
            {"draws", standing.tally.draws},
            {"losses", standing.tally.losses},
            {"score", estimate_json(score_of(standing.tally))},
            {"margin", estimate_json(mean_of(standing.margins))}};
}

}  // namespace

std::string progress_line(const Series& series) {
    const Tally& tally = series.summary.matches.tally;
    const std::optional<SprtStatus> status = series.sprt();
    return std::to_string(tally.count()) + "/" + std::to_string(series.settings.matches) + "  " + tally_text(tally) +
           "  " + percent(score_of(tally).value) + "  " +
           (status ? ratio_text(*status) : "Elo " + with_interval(elo_of(tally), elo_text));
}

std::string concession_line(const MatchResult& result) {
    assert(result.result.is_early());
    return "match " + std::to_string(result.number) + ": " + label_of(result.loser()) +
           (result.result.ending == Ending::forfeit ? " forfeits: it " : " ") + result.reason;
}

std::string text_report(const Series& series) {
    const SeriesSettings& settings = series.settings;
    const Summary& summary = series.summary;
    const Tally& tally = summary.matches.tally;
    std::ostringstream text;
    const auto row = [&](const std::string& label, const std::string& value) {
        text << std::left << std::setw(10) << label << value << '\n';
    };
    for (const Side side : both_sides) row(label_of(side), printable(settings.commands[side]));
    row("Matches", std::to_string(tally.count()) + " of " + std::to_string(settings.matches) + " under " +
                       to_string(settings.rules) + "; figures are A's, with 95% intervals");
    row("Score", with_interval(score_of(tally), percent) + "  " + tally_text(tally));
    row("Elo", with_interval(elo_of(tally), elo_text));
    row("Margin", with_interval(mean_of(summary.matches.margins), margin_text) + " points a match");
    for (const Side side : both_sides)
        row(label_of(side) + " first", "rounds " + tally_text(summary.rounds[side].tally) + ", margin " +
                                           with_interval(mean_of(summary.rounds[side].margins), margin_text));
    for (const Side side : both_sides) row(label_of(side) + " time", time_text(summary.time[side]));
    if (const auto status = series.sprt()) row("SPRT", sprt_text(settings.sprt.value(), *status));

    const std::vector<MatchResult> conceded = conceded_in_order(summary);
    const auto by_a = std::count_if(conceded.begin(), conceded.end(), [](auto& lost) { return lost.outcome() < 0; });
    if (!conceded.empty())
        row("Conceded", std::to_string(by_a) + " by A, " + std::to_string(std::ssize(conceded) - by_a) + " by B");
    for (std::size_t index = 0; index < std::min(conceded.size(), concessions_listed); ++index)
        row("", concession_line(conceded[index]));
    if (conceded.size() > concessions_listed)
        row("", "and " + std::to_string(conceded.size() - concessions_listed) + " more, which --json lists");
    return text.str();
}

std::string json_report(const Series& series) {
    const SeriesSettings& settings = series.settings;
    const Summary& summary = series.summary;
    Json report{{"rules", to_string(settings.rules)},
                {"seed", settings.seed},
                {"matches", summary.matches.tally.count()},
                {"finished", series.is_finished()}};
    report.update(standing_json(summary.matches));
    report["elo"] = estimate_json(elo_of(summary.matches.tally));
    for (const Side side : both_sides) {
        const TimeUsed& time = summary.time[side];
        report["rounds_by_first_mover"][label_of(side)] = standing_json(summary.rounds[side]);
        report["bots"][label_of(side)] = {{"command", settings.commands[side]},
                                          {"moves", time.moves},
                                          {"total_seconds", time.total},
                                          {"mean_seconds", time.mean()},
                                          {"longest_seconds", time.longest}};
    }
    report["conceded"] = Json::array();
    for (const MatchResult& result : conceded_in_order(summary)) {
        report["conceded"].push_back({{"match", result.number},
                                      {"by", label_of(result.loser())},
                                      {"resigned", result.result.ending == Ending::resigned},
                                      {"reason", result.reason}});
    }
    if (const auto status = series.sprt())
        report["sprt"] = {{"elo0", settings.sprt.value().elo0},
                          {"elo1", settings.sprt.value().elo1},
                          {"llr", status->log_likelihood_ratio},
                          {"bound", status->bound},
                          {"verdict", status->accepts_elo1()   ? "passed"
                                      : status->accepts_elo0() ? "failed"
                                                               : "undecided"}};
    return json_text(report);
}

}  // namespace cathedral::arena
