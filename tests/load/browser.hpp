// Someone who doesn't play, but clicks through the lists, the profiles and the stored games.
#pragma once

#include <nlohmann/json.hpp>

#include "load/player_pair.hpp"

namespace cathedral::load {

class Browser {
public:
    // Connects, and browses until the workload's end time.
    explicit Browser(Workload& workload);

    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

private:
    void receive(std::string_view text);
    void note_links(const nlohmann::json& reply);
    void click();

    Workload& workload_;
    Network::Send send_;
    nlohmann::json request_;
    std::vector<nlohmann::json> links_;  // the requests that the last list leads to
    Clock::time_point sent_;
};

}  // namespace cathedral::load
