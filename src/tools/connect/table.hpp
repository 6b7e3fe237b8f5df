// The bot at one game, with a connection and a run of the program of its own.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tools/connect/bot_driver.hpp"
#include "tools/connect/followed_game.hpp"
#include "tools/connect/settings.hpp"

namespace cathedral::connect {

// What all the tables share. The functions are called from their threads.
struct Venue {
    const Settings& settings;
    const Route& route;
    std::string token;
    std::function<void(const std::string&)> log;
    std::function<bool()> has_room;
};

// Starts the program once, and throws InputError if it can't play.
void try_bot(const Settings& settings, const arena::Callbacks& callbacks);

class Table {
public:
    // `game` is as `my-games` lists it.
    Table(const Venue& venue, const Json& game);

    // Takes the seat if this is a challenge. Plays, through lost connections, until the game is over or the opponent
    // takes long. Throws arena::Stopped, TokenRefused, or another exception if the game can't be played at all.
    void play();

    // Stays a little while after the end, to answer an offer of a rematch. Never throws.
    void await_rematch();

    bool is_over() const { return game_ && game_->is_over(); }

    // The latest that was seen here.
    int turn() const { return game_ ? game_->turn() : 0; }

private:
    bool sit_down();
    std::optional<std::string> objection();
    void play_while_connected();
    bool await_opponent();
    void follow(const Match& match);
    void move();
    void handle_fault(const arena::BotFault& fault);
    bool has_new_offer() const;
    void answer_offer();
    void act(const std::string& type, Json fields = Json::object());
    bool should_stop_thinking();

    const Venue& venue_;
    const std::string id_;
    const bool is_correspondence_;
    bool is_challenge_;
    std::optional<Connection> connection_;
    std::optional<FollowedGame> game_;
    BotDriver driver_;
    std::optional<int> thinking_about_;  // the turn, if the last thing that the bot was asked for is a move
    int answered_offer_ = 0;
    int faults_ = 0;
};

}  // namespace cathedral::connect
