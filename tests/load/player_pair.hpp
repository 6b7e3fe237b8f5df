// Two connections that play one game after another, and time each move from one to the other.
#pragma once

#include <array>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "load/network.hpp"
#include "rules/pieces.hpp"

namespace cathedral::load {

struct Step {
    Colour by;
    std::string move;
};

// A whole match.
using Script = std::vector<Step>;

// What all the pairs share.
struct Workload {
    Network& network;
    std::vector<Script> scripts;
    Seconds interval;
    bool rated = false;  // public games between players, and not guests' private ones
    Random random{1};
    Clock::time_point timed_from = Clock::time_point::max();
    Clock::time_point end_time = Clock::time_point::max();
    int busy_pairs = 0;
    int players = 0;
    std::vector<double> milliseconds;
    std::vector<double> page_milliseconds;
    std::map<std::string, int> errors;  // by cause; each ends its pair's play
};

class PlayerPair {
public:
    // Connects, and fast-forwards to a random point of a first match, so that the pairs don't all finish together.
    explicit PlayerPair(Workload& workload);

    PlayerPair(const PlayerPair&) = delete;
    PlayerPair& operator=(const PlayerPair&) = delete;

    // Plays at the workload's pace until the end time.
    void play();

    void fail_if_busy(std::string_view cause);

private:
    enum class Phase : std::uint8_t { connecting, creating, joining, moving, thinking, resting, failed };

    void receive(Colour seat, std::string_view text);
    void on_ok(const nlohmann::json& reply);
    void on_opponents_move(const nlohmann::json& event);
    void create_game();
    void send_move();
    void finish_move_if_settled();
    void go_on();
    void think_for(Seconds time);
    void enter(Phase phase);
    void fail(std::string_view cause);
    std::string new_secret();
    std::string new_token();

    Workload& workload_;
    std::array<Network::Send, 2> send_;
    Phase phase_ = Phase::resting;
    int hellos_ = 0;
    std::string game_;
    const Script* script_ = nullptr;
    std::size_t played_ = 0;
    std::optional<std::size_t> fast_forward_to_;
    Clock::time_point due_;
    Clock::time_point sent_;
    bool acknowledged_ = false;
    bool arrived_ = false;
};

}  // namespace cathedral::load
