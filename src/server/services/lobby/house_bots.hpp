#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>

#include "server/club/club.hpp"
#include "server/lobby/house_engine.hpp"

namespace cathedral::server {

// The server's own players. Without the setting they decline challenges, but still finish the games that they have.
class HouseBots {
public:
    // `on_ready` is called once `levels` is whole.
    HouseBots(Club& club, std::function<void()> on_ready);

    const std::map<PlayerKey, int>& levels() const { return levels_; }

    void on_game_changed(const Game& game);
    void tick();

private:
    void add_players();
    void find_games();
    void attend(const std::string& id);
    void think_about(const Game& game);
    void play(const HouseEngine::Answer& answer);
    Room* room_of(const std::string& id);
    void change(Room& room, Edit edit);
    void retry_if_passing(const std::string& id, const Refused& refused);

    Club& club_;
    std::function<void()> on_ready_;
    std::map<PlayerKey, int> levels_;
    std::optional<HouseEngine> engine_;    // made for the first move
    std::map<std::string, int> thinking_;  // the turn, by game
    std::set<std::string> due_;            // games to look at in the next tick

    // What a failing disk has held up.
    std::vector<std::function<void()>> retries_;
    Uptime::Clock::time_point next_retry_;
};

}  // namespace cathedral::server
