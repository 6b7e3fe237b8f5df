// Hears of the bot's games and challenges, and hands them to the tables.
#pragma once

#include <list>
#include <set>

#include "tools/connect/tables.hpp"

namespace cathedral::connect {

class Reception {
public:
    explicit Reception(Tables& tables) : venue_(tables.venue()), tables_(tables) {}

    // Throws Disconnected only if it never got in. It otherwise ends with arena::Stopped or TokenRefused.
    [[noreturn]] void run();

private:
    [[noreturn]] void listen();
    void join_tournaments(Connection& connection) const;
    void consider(const Json& game, bool is_fresh, Connection& connection);
    void note_without_clock(const Json& game);
    void answer_challenge(const Json& game, Connection& connection);
    bool give_up_abandoned_game(Connection& connection);

    const Venue& venue_;
    Tables& tables_;
    bool has_connected_ = false;
    std::string trouble_;  // the last that was logged
    std::set<std::string> playing_;
    std::list<Json> without_clock_;  // the unfinished ones, with the longest silent first
};

}  // namespace cathedral::connect
