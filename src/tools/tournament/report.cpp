#include "tools/tournament/report.hpp"

#include <algorithm>
#include <cmath>

#include "base/csv.hpp"
#include "base/strings.hpp"
#include "tools/jobs/json.hpp"

namespace cathedral::tournament {

using jobs::Json;

namespace {

using Cells = std::vector<std::string>;

std::string counted(std::size_t count, const std::string& one, const std::string& many) {
    return std::to_string(count) + " " + (count == 1 ? one : many);
}

// Near enough for names: combining accents take no column, and Chinese, Japanese, Korean and emoji take two.
std::size_t columns_of(std::string_view text) {
    std::size_t columns = 0;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool is_wide = (byte >= 0xe3 && byte <= 0xed) || byte >= 0xf0;
        if ((byte & 0xc0) != 0x80 && byte != 0xcc) columns += is_wide ? 2 : 1;
    }
    return columns;
}

// The second column, which has the names, is set to the left, and the others to the right.
std::string aligned(const std::vector<Cells>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const Cells& row : rows)
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], columns_of(row[column]));
    std::string text;
    for (const Cells& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - columns_of(row[column]), ' ');
            text += column == 1 ? row[column] + padding : padding + row[column];
            text += column + 1 < row.size() ? "  " : "\n";
        }
    }
    return text;
}

std::string standings_text(const Report& report) {
    std::vector<Cells> rows{{"Rank", "Bot", "Elo", "95%", "Points", "Won", "Drawn", "Lost", "Forfeits", "ms/move"}};
    for (const Standing& standing : report.standings)
        rows.push_back({std::to_string(standing.rank), report.entrant(standing).name,
                        report.elo_text(standing.elo.value), reach_text(report.entrant(standing), standing),
                        points_text(standing.tally) + "/" + std::to_string(standing.tally.count()),
                        std::to_string(standing.tally.wins), std::to_string(standing.tally.draws),
                        std::to_string(standing.tally.losses), std::to_string(standing.forfeits),
                        std::to_string(std::lround(1000 * standing.time.mean()))});
    return aligned(rows);
}

std::string crosstable_text(const Report& report) {
    std::vector<Cells> rows{{"", "Points against"}};
    for (const Standing& standing : report.standings) {
        const std::string number = std::to_string(rows.size());
        rows.front().push_back(number);
        Cells& row = rows.emplace_back(Cells{number, report.entrant(standing).name});
        for (const Standing& opponent : report.standings) {
            const arena::Tally& tally = standing.against[opponent.entrant];
            row.push_back(tally.count() > 0 ? points_text(tally) : "-");
        }
    }
    return aligned(rows);
}

Json tally_json(const arena::Tally& tally) {
    return {{"points", tally.points()},
            {"matches", tally.count()},
            {"wins", tally.wins},
            {"draws", tally.draws},
            {"losses", tally.losses}};
}

// The fields that JSON and CSV share.
Json standing_json(const Report& report, const Standing& standing) {
    const Entrant& entrant = report.entrant(standing);
    const std::optional<std::string>& fault = report.tournament.faults[standing.entrant];
    Json json{{"rank", standing.rank},
              {"name", entrant.name},
              {"elo", std::lround(standing.elo.value)},
              {"elo_low", std::lround(standing.elo.low)},
              {"elo_high", std::lround(standing.elo.high)}};
    json.update(tally_json(standing.tally));
    json["forfeits"] = standing.forfeits;
    json["mean_seconds"] = std::round(1e4 * standing.time.mean()) / 1e4;
    json["level"] = entrant.level ? Json(*entrant.level) : Json();
    json["fault"] = fault ? Json(*fault) : Json();
    return json;
}

std::string csv_line(const Cells& cells) {
    std::string line;
    for (const std::string& cell : cells) line += cell + ",";
    line.back() = '\n';
    return line;
}

}  // namespace

Report::Report(const Tournament& played)
    : tournament(played),
      standings(standings_of(played)),
      still_to_play(played.playable().size()),
      is_anchored(std::any_of(played.plan.entrants.begin(), played.plan.entrants.end(),
                              [](const Entrant& bot) { return bot.level.has_value(); })) {}

std::string Report::summary() const {
    const Plan& plan = tournament.plan;
    return (plan.gauntlet.empty() ? "Round robin of " : "Gauntlet of ") + counted(standings.size(), "bot", "bots") +
           " under " + to_string(plan.settings.rules) + ", " + counted(plan.settings.matches, "match", "matches") +
           " a pair: " + std::to_string(tournament.games.size()) + " played" +
           (still_to_play > 0 ? ", " + std::to_string(still_to_play) + " still to play." : ".");
}

std::string Report::scale() const {
    return is_anchored ? "Elo is on the scale of the levels." : "Elo is measured from the average bot.";
}

std::string Report::elo_text(double elo) const {
    const long whole = std::lround(elo);
    return (whole > 0 && !is_anchored ? "+" : "") + std::to_string(whole);
}

std::vector<std::string> Report::troubles() const {
    std::vector<std::string> lines;
    for (const Standing& standing : standings) {
        if (const auto& fault = tournament.faults[standing.entrant])
            lines.push_back(fault_line(entrant(standing), *fault));
        const auto is_its_forfeit = [&](const Game& game) {
            return game.result.result.ending == Ending::forfeit && game.pair[game.result.loser()] == standing.entrant;
        };
        const auto first = std::find_if(tournament.games.begin(), tournament.games.end(), is_its_forfeit);
        if (first == tournament.games.end()) continue;
        const auto more = std::count_if(first + 1, tournament.games.end(), is_its_forfeit);
        lines.push_back(forfeit_line(tournament.plan, *first) +
                        (more > 0 ? " (and " + counted(more, "more forfeit)", "more forfeits)") : ""));
    }
    return lines;
}

std::string points_text(const arena::Tally& tally) {
    return std::to_string(tally.wins + tally.draws / 2) + (tally.draws % 2 == 1 ? ".5" : "");
}

std::string reach_text(const Entrant& entrant, const Standing& standing) {
    if (entrant.level) return "anchor";
    if (standing.tally.count() == 0) return "unknown";
    return "±" + std::to_string(std::lround(standing.elo.high - standing.elo.value));
}

std::string fault_line(const Entrant& entrant, const std::string& fault) {
    return entrant.name + " can't play: it " + fault;
}

std::string forfeit_line(const Plan& plan, const Game& game) {
    const arena::Side loser = game.result.loser();
    return plan.entrants[game.pair[loser]].name + " forfeits match " + std::to_string(game.result.number) +
           " against " + plan.entrants[game.pair[other(loser)]].name + ": it " + game.result.reason;
}

std::string text_report(const Report& report) {
    std::string text =
        report.summary() + "\n" + report.scale() + "\n\n" + standings_text(report) + "\n" + crosstable_text(report);
    const std::vector<std::string> troubles = report.troubles();
    if (!troubles.empty()) text += "\n";
    for (const std::string& line : troubles) text += line + "\n";
    return text;
}

std::string json_report(const Report& report) {
    const Plan& plan = report.tournament.plan;
    Json json{{"version", 1},
              {"rules", to_string(plan.settings.rules)},
              {"seed", plan.settings.seed},
              {"matches", report.tournament.games.size()},
              {"finished", report.still_to_play == 0},
              {"standings", Json::array()},
              {"conceded", Json::array()}};
    for (const Standing& standing : report.standings) {
        Json row = standing_json(report, standing);
        row["against"] = Json::object();
        for (const Standing& opponent : report.standings)
            if (const arena::Tally& tally = standing.against[opponent.entrant]; tally.count() > 0)
                row["against"][report.entrant(opponent).name] = tally_json(tally);
        json["standings"].push_back(row);
    }
    for (const auto& [pair, result, file] : report.tournament.games)
        if (result.result.is_early())
            json["conceded"].push_back({{"by", plan.entrants[pair[result.loser()]].name},
                                        {"against", plan.entrants[pair[other(result.loser())]].name},
                                        {"match", result.number},
                                        {"resigned", result.result.ending == Ending::resigned},
                                        {"reason", result.reason}});
    return json_text(json);
}

std::string csv_report(const Report& report) {
    Cells header;
    std::string rows;
    for (const Standing& standing : report.standings) {
        header.clear();
        Cells row;
        const Json fields = standing_json(report, standing);
        for (const auto& [name, value] : fields.items()) {
            header.push_back(name);
            row.push_back(value.is_string() ? csv_text(value.get<std::string>()) : value.is_null() ? "" : value.dump());
        }
        for (const Standing& opponent : report.standings) {
            const arena::Tally& tally = standing.against[opponent.entrant];
            header.push_back(csv_text("against " + report.entrant(opponent).name));
            row.push_back(tally.count() > 0 ? points_text(tally) : "");
        }
        rows += csv_line(row);
    }
    return csv_line(header) + rows;
}

}  // namespace cathedral::tournament
