// A tournament's results, for terminals, programs and spreadsheets.
#pragma once

#include <string>

#include "tools/tournament/standings.hpp"

namespace cathedral::tournament {

struct Report {
    explicit Report(const Tournament& played);

    const Entrant& entrant(const Standing& standing) const { return tournament.plan.entrants[standing.entrant]; }

    // "Round robin of 4 bots under standard, 10 matches a pair: 60 played."
    std::string summary() const;

    // What the ratings are measured from.
    std::string scale() const;

    std::string elo_text(double elo) const;

    // A sentence for each bot that can't play or has forfeited.
    std::vector<std::string> troubles() const;

    const Tournament& tournament;
    std::vector<Standing> standings;
    std::size_t still_to_play;
    bool is_anchored;
};

// "7.5" or "7".
std::string points_text(const arena::Tally& tally);

// "±80", or "anchor".
std::string reach_text(const Entrant& entrant, const Standing& standing);

// "ada can't play: it exited with status 1".
std::string fault_line(const Entrant& entrant, const std::string& fault);

// "ada forfeits match 7 against bob: it ran out of time". The game must have been forfeited.
std::string forfeit_line(const Plan& plan, const Game& game);

std::string text_report(const Report& report);

// One line.
std::string json_report(const Report& report);

// No cell is one that a spreadsheet would take for a formula.
std::string csv_report(const Report& report);

}  // namespace cathedral::tournament
