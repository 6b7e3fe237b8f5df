#include "load/browser.hpp"

namespace cathedral::load {

using nlohmann::json;

namespace {

constexpr std::chrono::milliseconds mean_time_between_clicks(1000);

}  // namespace

Browser::Browser(Workload& workload)
    : workload_(workload),
      send_(workload.network.connect([this](std::string_view text) { receive(text); },
                                     [this](std::string_view cause) { ++workload_.errors[std::string(cause)]; })) {}

void Browser::receive(std::string_view text) {
    const json message = json::parse(text);
    const json& type = message.at("type");
    if (type == "error") ++workload_.errors["a page was refused with " + message.at("code").get<std::string>()];
    if (type == "ok") {
        if (sent_ >= workload_.timed_from)
            workload_.page_milliseconds.push_back(Seconds(Clock::now() - sent_).count() * 1000);
        note_links(message);
    } else if (type != "hello") {
        return;
    }
    const auto pause = mean_time_between_clicks * (0.5 + workload_.random.fraction());
    const Clock::time_point due = Clock::now() + std::chrono::duration_cast<Clock::duration>(pause);
    if (due < workload_.end_time) workload_.network.at(due, [this] { click(); });
}

// From a player's games to their opponents' is a walk over the whole database, so that little of it is in a cache.
void Browser::note_links(const json& reply) {
    if (!reply.contains("next")) return;
    links_.clear();
    const auto add_player = [&](const json& player) {
        for (const char* type : {"profile", "games"}) links_.push_back({{"type", type}, {"player", player.at("id")}});
    };
    for (const json& player : reply.value("players", json::array())) add_player(player);
    for (const json& game : reply.value("games", json::array())) {
        links_.push_back({{"type", "open"}, {"game", game.at("id")}});
        add_player(game.at("players").at(workload_.random.below(2) == 0 ? "dark" : "light"));
    }
    if (reply.at("next").is_null()) return;
    request_["after"] = reply.at("next");
    links_.insert(links_.end(), links_.size() / 10, request_);
}

void Browser::click() {
    Random& random = workload_.random;
    if (links_.empty() || random.below(10) == 0)
        request_ = {{"type", random.below(3) == 0 ? "watch-list" : "leaderboard"}};
    else
        request_ = links_[random.below(static_cast<int>(links_.size()))];
    sent_ = Clock::now();
    send_(request_.dump());
}

}  // namespace cathedral::load
