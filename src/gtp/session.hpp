// The commands of GTP, and the round that they act on. docs/reference/gtp.md describes them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gtp/player.hpp"
#include "gtp/timekeeper.hpp"
#include "rules/round.hpp"

namespace cathedral::gtp {

class Session {
public:
    Session(const Rules& rules, Colour first_mover, Player player);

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
    static std::string komi(const Arguments& arguments);
    std::string play(const Arguments& arguments);
    std::string genmove(const Arguments& arguments);
    std::string reg_genmove(const Arguments& arguments) const;
    std::string undo(const Arguments& arguments);
    std::string loadsgf(const Arguments& arguments);
    std::string printsgf(const Arguments& arguments) const;
    std::string all_legal(const Arguments& arguments) const;
    std::string final_score(const Arguments& arguments) const;
    std::string showboard(const Arguments& arguments) const;
    std::string set_random_seed(const Arguments& arguments) const;
    std::string set_rules(const Arguments& arguments);
    std::string set_first_mover(const Arguments& arguments);
    std::string set_lead(const Arguments& arguments);
    std::string get_or_set_position(const Arguments& arguments);
    std::string state(const Arguments& arguments) const;

    std::optional<Turn> choose() const;

    Rules rules_;
    Colour first_mover_;
    Round round_;
    Player player_;
    std::optional<int> darks_lead_;
    Timekeeper time_;
    bool has_quit_ = false;
};

}  // namespace cathedral::gtp
