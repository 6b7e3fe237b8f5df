// Plays matches between two bots, one after another, and holds them to the rules.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "rules/match.hpp"
#include "tools/arena/bot.hpp"
#include "tools/arena/result.hpp"

namespace cathedral::arena {

struct PlayedMatch {
    MatchResult result;
    std::string sgf;
};

class Referee {
public:
    // `slot` tells this referee's bots from others in the trace.
    Referee(const SeriesSettings& settings, Callbacks callbacks, int slot);

    // Starts a bot and sets up a round. If it can't get that far, says why, in words that follow "it".
    std::optional<std::string> trial_fault(Side side);

    // Throws InputError if either fails its trial, as a mistyped command would otherwise forfeit every match.
    void check_bots();

    // The number, from 1, decides the colours, the openings and the bots' seeds. Throws Stopped.
    PlayedMatch play(int number);

private:
    void prepare(Side side, int number);
    void play_round(Match& match, MatchResult& result);
    Bot& address(Side side);
    std::string record_of(const Match& match, const MatchResult& result) const;

    const SeriesSettings& settings_;
    Callbacks callbacks_;
    int slot_;
    std::array<std::optional<Bot>, 2> bots_;
    std::array<std::string, 2> running_;  // the command that started each
    std::array<std::string, 2> names_;    // as the bots give them
    Side addressed_ = side_a;             // the one to blame for a fault
};

}  // namespace cathedral::arena
