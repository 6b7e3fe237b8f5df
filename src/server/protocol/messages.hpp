// What the server sends. docs/reference/protocol.md describes it.
#pragma once

#include <array>
#include <span>
#include <string>

#include "server/game/game.hpp"
#include "server/protocol/requests.hpp"

namespace cathedral::server {

struct Presence {
    std::array<int, 2> devices{};  // by colour
    int watchers = 0;
};

// A game's clocks at a moment, and whether time is standing still.
struct Moment {
    Millis now{};
    bool paused = false;
    Millis grace{};           // how much longer it waits for the players to come back
    Millis min_start_wait{};  // see Game::start_deadline
};

namespace message {

// `wsl_nat` is left out if it is false, and `url` if it is empty.
std::string info(bool local_only, bool wsl_nat, std::span<const std::string> addresses, const std::string& url);
std::string hello(std::string_view run, const std::optional<PlayerCard>& player);

std::string ok(const Ref& ref);
std::string move_ok(const Ref& ref, int number);
std::string game_ok(const Ref& ref, const Game& game, std::optional<Colour> seat, int after, const Presence& presence,
                    Moment moment);
std::string look_ok(const Ref& ref, std::span<const Game* const> games);
std::string error(const Ref& ref, const Refused& refused);

std::string event(const Game& game, const Event& event, Moment moment);
std::string present(const Game& game, const Presence& presence);
std::string said(const Game& game, Colour by, std::string_view phrase);
std::string clocks(const Game& game, Moment moment);
std::string rated(const Game& game);
std::string expired(const Game& game);

// The list is written once, and then put in any number of the other two.
std::string challenge_list(std::span<const Game* const> games);
std::string lobby_ok(const Ref& ref, const std::string& list);
std::string challenges(const std::string& list);

}  // namespace message

}  // namespace cathedral::server
