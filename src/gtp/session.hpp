// The commands of GTP, and the round that they act on. docs/reference/gtp.md describes them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/engine.hpp"
#include "gtp/clock.hpp"
#include "rules/round.hpp"

namespace cathedral::gtp {

using Arguments = std::vector<std::string>;

class Session {
public:
    // With no limit, a move takes what the clock allows, or the highest level's work when there is no clock.
    Session(const Rules& rules, Colour first_mover, const EngineOptions& options, std::optional<Request> limit);

    // The response's text. Throws InputError, and changes nothing, when the command is refused.
    std::string execute(std::string_view command, const Arguments& arguments);

    bool has_quit() const { return has_quit_; }

private:
    struct Entry;
    static const std::vector<Entry>& entries();
    static const Entry* find_entry(std::string_view command);
    static std::string list_commands();

    const Position& position() const { return round_.position(); }

    std::string quit(const Arguments& arguments);
    std::string boardsize(const Arguments& arguments);
    std::string clear_board(const Arguments& arguments);
    std::string play(const Arguments& arguments);
    std::string genmove(const Arguments& arguments);
    std::string undo(const Arguments& arguments);
    std::string loadsgf(const Arguments& arguments);
    std::string all_legal(const Arguments& arguments) const;
    std::string final_score(const Arguments& arguments) const;
    std::string showboard(const Arguments& arguments) const;
    std::string time_settings(const Arguments& arguments);
    std::string time_left(const Arguments& arguments);
    std::string set_rules(const Arguments& arguments);
    std::string set_first_mover(const Arguments& arguments);
    std::string set_lead(const Arguments& arguments);
    std::string get_or_set_position(const Arguments& arguments);
    std::string state(const Arguments& arguments) const;

    void reset_clocks();
    Request request_for(Colour colour) const;

    Rules rules_;
    Colour first_mover_;
    Round round_;
    Engine engine_;
    std::optional<Request> limit_;
    std::optional<int> darks_lead_;
    std::optional<TimeControl> time_control_;
    std::array<std::optional<Clock>, 2> clocks_;
    bool is_untimed_ = false;  // time_settings said so, and time_left is then ignored
    bool has_quit_ = false;
};

}  // namespace cathedral::gtp
