// Keeps one run of the GTP program in step with a match.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/match.hpp"
#include "tools/arena/bot.hpp"

namespace cathedral::connect {

// Starts the program when it is first needed. After any exception, such as arena::BotFault, it has been ended.
class BotDriver {
public:
    // The settings give side A's command, the rules, the clock and the timeout. The label starts each traced line.
    BotDriver(arena::SeriesSettings settings, std::string label, arena::Callbacks callbacks);

    const Rules& rules() const { return settings_.rules; }

    // Whether it can be told these rules, or else needn't be.
    bool knows_rules();

    // Tells it what has been played, from the start of the round if it has seen a move that no longer stands.
    void follow(const Match& match);

    // Its move in the match that it has just followed, or nothing if it resigns.
    std::optional<Turn> choose(const Position& position, std::optional<gtp::milliseconds> time_left);

    void end() { bot_.reset(); }

private:
    template <class Work>
    auto with_bot(const Work& work);

    bool is_in_step_with(const Match& match) const;
    void tell_rest_of(const Round& round);

    arena::SeriesSettings settings_;
    std::string label_;
    arena::Callbacks callbacks_;
    std::optional<arena::Bot> bot_;
    std::optional<std::size_t> round_;  // the index of the one on its board
    std::vector<Turn> seen_;            // in that round
};

}  // namespace cathedral::connect
