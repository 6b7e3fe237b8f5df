// A GTP program as a player of rounds. It is sent only the commands that it lists.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "rules/symmetry.hpp"
#include "tools/arena/client.hpp"
#include "tools/arena/result.hpp"

namespace cathedral::arena {

// Puts a number in place of each `{seed}`.
std::string with_seed(std::string command, std::uint64_t seed);

// Anything here but the destructor may throw BotFault or Stopped.
class Bot {
public:
    // Starts the program, and asks what it is called and which commands it knows.
    Bot(const std::string& command, const std::string& label, const SeriesSettings& settings,
        const Callbacks& callbacks);

    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;

    // Asks it to quit, and kills it if it doesn't.
    ~Bot();

    const std::string& name() const { return name_; }

    // False if it would take these rules for the standard ones.
    bool can_be_told(const Rules& rules) const;

    // `dark_lead` is given in the last round of a match.
    void start_round(const Rules& rules, Colour first_mover, std::optional<int> dark_lead);

    // Tells it of a turn that it didn't choose.
    void observe(const Position& before, const Turn& turn);

    // For a clock that a server keeps: the bot is told this time, and it is for the server to say that it has run out.
    void follow_clock(gtp::milliseconds left);

    // Its legal turn, or nothing if it resigns. Adds to `time`, for a late or illegal answer too.
    std::optional<Turn> choose(const Position& position, TimeUsed& time);

private:
    bool lists(const std::string& command) const { return commands_.contains(command); }

    std::string ask_if_listed(const std::string& command, const std::string& arguments = "");
    std::string ask_for_colour(const std::string& command, Colour colour, const std::string& rest, Seconds limit);
    void tell_of_colour(const std::string& command, Colour colour, const std::string& rest = "");
    void start_clock(const gtp::TimeControl& control);
    std::string ask_for_move(Colour colour, TimeUsed& time);
    Turn mapped(const Turn& turn) const;

    Client client_;
    const SeriesSettings& settings_;
    std::set<std::string> commands_;
    std::string name_;
    Symmetry view_{0};  // from the referee's board to the bot's, and back
    std::optional<gtp::Clock> clock_;
    Seconds overtime_{0};                  // how long an answer is awaited beyond the clock
    std::set<std::string> takes_words_;    // the commands that have accepted `dark` or `light`
    std::set<std::string> takes_letters_;  // those that are sent GTP's own `b` and `w` instead
};

}  // namespace cathedral::arena
