#include "tools/tournament/page.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <sstream>

#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "records/record.hpp"
#include "tools/tournament/folder.hpp"
#include "tools/tournament/page_style.hpp"

namespace cathedral::tournament {

namespace {

std::string escaped(std::string_view text) {
    std::string html;
    for (const char letter : text) {
        const bool is_markup = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
        html += is_markup ? "&#" + std::to_string(letter) + ";" : std::string(1, letter);
    }
    return html;
}

std::string percent_encoded(std::string_view text) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string encoded;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (is_letter(letter) || is_digit(letter) || letter == ',' || letter == '-')
            encoded += letter;
        else
            encoded += {'%', hex[byte >> 4], hex[byte & 15]};
    }
    return encoded;
}

const char* shade(int outcome) { return outcome > 0 ? "won" : outcome < 0 ? "lost" : "even"; }

class Page {
public:
    Page(const Report& report, const Viewer& viewer) : report_(report), viewer_(viewer) {
        for (const Game& game : report.tournament.games)
            games_[std::minmax(game.pair[0], game.pair[1])][game.result.number] = &game;
        for (const Standing& standing : report.standings) {
            if (standing.tally.count() == 0) continue;
            lowest_ = std::min(lowest_, standing.elo.low);
            highest_ = std::max(highest_, standing.elo.high);
        }
    }

    std::string html() {
        out_ << "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
                "<meta name=viewport content='width=device-width, initial-scale=1'>\n"
                "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
                "<title>Cathedral tournament</title>\n<style>"
             << page_style << "</style>\n<main>\n<h1>Cathedral tournament</h1>\n<p>" << escaped(report_.summary())
             << "</p>\n";
        write_standings();
        write_troubles();
        write_crosstable();
        write_matches();
        out_ << "</main>\n</html>\n";
        return out_.str();
    }

private:
    std::string name_of(const Standing& standing) const {
        return "<bdi>" + escaped(report_.entrant(standing).name) + "</bdi>";
    }

    static std::string id_of(const Standing& one, const Standing& other) {
        return "pair-" + std::to_string(std::min(one.entrant, other.entrant) + 1) + "-" +
               std::to_string(std::max(one.entrant, other.entrant) + 1);
    }

    long percent_of(double elo) const { return std::lround(100 * (elo - lowest_) / std::max(highest_ - lowest_, 1.0)); }

    void write_standings() {
        out_ << "<h2>Standings</h2>\n<p>" << report_.scale() << " Intervals are 95%. Also as <a href=" << csv_name
             << ">CSV</a> and <a href=" << json_name
             << ">JSON</a>.</p>\n<div class=scroll><table>\n<thead><tr><th>#<th class=name>Bot<th>Elo<td>"
                "<td class='range wide'><th>Points<th class=wide>Won<th class=wide>Drawn<th class=wide>Lost"
                "<th class=wide>Forfeits<tbody>\n";
        for (const Standing& standing : report_.standings) {
            const auto& [value, low, high] = standing.elo;
            out_ << "<tr><td>" << standing.rank << "<th scope=row class=name>" << name_of(standing) << "<td>"
                 << report_.elo_text(value) << "<td><small>" << reach_text(report_.entrant(standing), standing)
                 << "</small><td class='range wide'>";
            if (standing.tally.count() > 0)
                out_ << "<div><span style='left:" << percent_of(low) << "%;right:" << 100 - percent_of(high)
                     << "%'></span><b style='left:" << percent_of(value) << "%'></b></div>";
            out_ << "<td>" << points_text(standing.tally) << "<small>/" << standing.tally.count() << "</small>";
            for (const int count :
                 {standing.tally.wins, standing.tally.draws, standing.tally.losses, standing.forfeits})
                out_ << "<td class=wide>" << count;
            out_ << '\n';
        }
        out_ << "</table></div>\n";
    }

    void write_troubles() {
        const std::vector<std::string> troubles = report_.troubles();
        if (troubles.empty()) return;
        out_ << "<ul class=troubles>\n";
        for (const std::string& line : troubles) out_ << "<li>" << escaped(line) << '\n';
        out_ << "</ul>\n";
    }

    void write_crosstable() {
        out_ << "<h2>Crosstable</h2>\n<p>Each row has that bot's points against the others. A figure leads to its "
                "matches.</p>\n<div class=scroll><table class=cross>\n<thead><tr><th class=name>Bot";
        int number = 0;
        for (const Standing& standing : report_.standings)
            out_ << "<th title='" << escaped(report_.entrant(standing).name) << "'>" << ++number;
        out_ << "<tbody>\n";
        number = 0;
        for (const Standing& standing : report_.standings) {
            out_ << "<tr><th scope=row class=name><small>" << ++number << "</small> " << name_of(standing);
            for (const Standing& opponent : report_.standings) {
                const arena::Tally& tally = standing.against[opponent.entrant];
                if (tally.count() == 0)
                    out_ << "<td>";
                else
                    out_ << "<td class=" << shade(tally.wins - tally.losses) << "><a href='#"
                         << id_of(standing, opponent) << "'>" << points_text(tally) << "</a>";
            }
            out_ << '\n';
        }
        out_ << "</table></div>\n";
    }

    void write_matches() {
        out_ << "<h2>Matches</h2>\n<p>The margin of the bot that is named first; F is a forfeit, and R a resignation. "
             << (viewer_
                     ? "Each opens in the Cathedral app."
                     : "Each links to its SGF file, which the Cathedral app and <code>cathedral replay</code> open.")
             << "</p>\n<div class=pairs>\n";
        const std::vector<Standing>& standings = report_.standings;
        for (auto one = standings.begin(); one != standings.end(); ++one)
            for (auto other = one + 1; other != standings.end(); ++other)
                if (one->against[other->entrant].count() > 0) write_pair(*one, *other);
        out_ << "</div>\n";
    }

    void write_pair(const Standing& one, const Standing& other) {
        const arena::Tally& tally = one.against[other.entrant];
        out_ << "<section class=pair id=" << id_of(one, other) << "><h3>" << name_of(one) << " <span>"
             << points_text(tally) << " – " << points_text(other.against[one.entrant]) << "</span> " << name_of(other)
             << "</h3><ol>\n";
        const std::map<int, const Game*>& games = games_[std::minmax(one.entrant, other.entrant)];
        for (const auto& [number, game] : games) write_game(*game, game->pair[0] == one.entrant ? 1 : -1);
        out_ << "</ol>";
        if (const auto walkovers = tally.count() - std::ssize(games); walkovers > 0)
            out_ << "<p>" << walkovers << (walkovers == 1 ? " walkover" : " walkovers") << "</p>";
        out_ << "</section>\n";
    }

    // `sign` turns A's figures into those of the bot that is named first.
    void write_game(const Game& game, int sign) {
        const arena::MatchResult& result = game.result;
        const int outcome = sign * result.outcome();
        const std::string size = !result.result.is_early()                 ? std::to_string(std::abs(result.margin()))
                                 : result.result.ending == Ending::forfeit ? "F"
                                                                           : "R";
        std::string title = "Match " + std::to_string(result.number);
        if (result.result.is_early())
            title += ": " + report_.tournament.plan.entrants[game.pair[result.loser()]].name + " " + result.reason;
        const std::string viewed = viewer_ ? viewer_(game) : "";
        out_ << "<li class=" << shade(outcome) << "><a href=\"" << escaped(viewed.empty() ? game.file : viewed)
             << "\" title=\"" << escaped(title) << "\">"
             << (outcome > 0   ? "+"
                 : outcome < 0 ? "−"
                               : "")
             << size << "</a>";
        if (!viewed.empty()) out_ << "<a href=\"" << escaped(game.file) << "\">SGF</a>";
        out_ << '\n';
    }

    const Report& report_;
    const Viewer& viewer_;
    std::map<std::pair<std::size_t, std::size_t>, std::map<int, const Game*>> games_;  // by entrants, then number
    double lowest_ = std::numeric_limits<double>::max();
    double highest_ = std::numeric_limits<double>::lowest();
    std::ostringstream out_;
};

}  // namespace

std::string html_report(const Report& report, const Viewer& viewer) { return Page(report, viewer).html(); }

std::string review_link(const std::string& app, const std::string& sgf) {
    const Record record = RecordReader(sgf).next().value();
    std::string link = app + "#review?v=1&rules=" + percent_encoded(to_string(record.match.rules())) + "&moves=";
    for (const Round& round : record.match.rounds()) {
        if (&round != &record.match.rounds().front()) link += ';';
        for (const Turn& turn : round.turns()) link += (&turn == &round.turns().front() ? "" : "+") + to_string(turn);
    }
    for (const Colour colour : both_colours)
        link.append("&").append(name_of(colour)).append("=").append(percent_encoded(record.player(colour)));
    if (const std::optional<Result>& result = record.match.early_result())
        link.append("&resigned=")
            .append(name_of(result->loser().value()))
            .append(result->ending == Ending::forfeit ? "&by=forfeit" : "");
    return link;
}

}  // namespace cathedral::tournament
