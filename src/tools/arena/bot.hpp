// A GTP program as a player of rounds. It is sent only the commands that it lists.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "gtp/client.hpp"
#include "rules/symmetry.hpp"
#include "tools/arena/result.hpp"

namespace cathedral::arena {

// Anything here but the destructor may throw gtp::BotFault or gtp::Stopped.
class Bot {
public:
    // Starts the program, and asks what it is called and which commands it knows.
    Bot(const std::string& command, const std::string& label, const SeriesSettings& settings,
        const gtp::Callbacks& callbacks);

    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;

    // Asks it to quit, and kills it if it doesn't.
    ~Bot();

    const std::string& name() const { return name_; }

    // `dark_lead` is given in the last round of a match.
    void start_round(const Rules& rules, Colour first_mover, std::optional<int> dark_lead);

    // Tells it of a turn that it didn't choose.
    void observe(const Position& before, const Turn& turn);

    // Its legal turn, or nothing if it resigns. Adds to `time`, for a late or illegal answer too.
    std::optional<Turn> choose(const Position& position, TimeUsed& time);

private:
    bool lists(const std::string& command) const { return commands_.contains(command); }

    std::string ask_if_listed(const std::string& command, const std::string& arguments = "");
    std::string ask_for_move(const std::string& colour, TimeUsed& time);
    std::string colour_name(Colour colour) const;
    Turn mapped(const Turn& turn) const;

    gtp::Client client_;
    const SeriesSettings& settings_;
    std::set<std::string> commands_;
    std::string name_;
    Symmetry view_{0};  // from the referee's board to the bot's, and back
    std::optional<gtp::Clock> clock_;
};

}  // namespace cathedral::arena
