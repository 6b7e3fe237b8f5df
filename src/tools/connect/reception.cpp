#include "tools/connect/reception.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "base/input_error.hpp"
#include "tools/connect/errors.hpp"

namespace cathedral::connect {

namespace {

// These may never end, and must leave room under the server's limit on a player's games.
constexpr std::size_t max_games_without_clock = 50;

std::string printable_at(const Json& object, const std::string& key) {
    return object.contains(key) && object[key].is_string() ? arena::printable(object[key].get<std::string>()) : "";
}

std::string opponent_in(const Json& game) {
    const bool is_dark = game.at("seat").is_null() ? game.at("names").at("dark").is_null() : game["seat"] == "dark";
    const std::string name = printable_at(game.at("names"), is_dark ? "light" : "dark");
    return name.empty() ? "a guest" : name;
}

std::string result_of(const Json& game) {
    const std::string ending = printable_at(game, "ending");
    if (ending == "cancelled") return "cancelled";
    const std::string outcome = game.at("winner").is_null()         ? "drew"
                                : game["winner"] == game.at("seat") ? "won"
                                                                    : "lost";
    return outcome + " against " + opponent_in(game) + (ending == "score" ? "" : " (" + ending + ")");
}

}  // namespace

void Reception::run() {
    for (Backoff backoff;; backoff.wait(venue_.route)) {
        try {
            listen();
        } catch (const Disconnected& error) {
            if (!has_connected_) throw;
            if (std::exchange(trouble_, error.what()) != error.what())
                venue_.log("Not connected: " + trouble_ + "; trying again");
        }
    }
}

void Reception::listen() {
    std::deque<Json> news;
    Connection connection(venue_.route, venue_.token, [&news](const Json& message) {
        if (message.at("type") == "my-game") news.push_back(message.at("game"));
    });
    const Json player = connection.hello().value("player", Json());
    if (!player.is_object()) throw Disconnected("it has no players, or a proxy drops the Authorization header");
    Json games;
    try {
        games = connection.ask("my-games").at("games");
    } catch (const RequestRefused& refusal) {
        throw Disconnected(refusal.what());  // It is busy.
    }
    if (!has_connected_) join_tournaments(connection);
    venue_.log(has_connected_ ? "Connected again"
                              : printable_at(player, "name") + " is connected, and can be challenged at " +
                                    venue_.route.address.url() + "?opponent=" + printable_at(player, "id"));
    has_connected_ = true;
    trouble_.clear();
    without_clock_.clear();
    // The games that it has already come first, so that they count when a challenge is judged.
    for (const bool challenges : {false, true})
        for (const Json& game : games)
            if (game.at("seat").is_null() == challenges) consider(game, false, connection);
    while (true) {
        for (; !news.empty(); news.pop_front()) consider(news.front(), true, connection);
        connection.wait(Time::max());
    }
}

// Only once, or it would undo an organiser's withdrawing it.
void Reception::join_tournaments(Connection& connection) const {
    for (const std::string& id : venue_.settings.tournaments) {
        try {
            connection.ask("tournament-join", {{"tournament", id}});
            venue_.log("Joined the tournament " + venue_.route.address.url() + "?tournament=" + id);
        } catch (const RequestRefused& refusal) {
            // It may be over by the time that the same command is run again.
            venue_.log("Can't join the tournament " + quote(id) + ": " + refusal.what());
        }
    }
}

void Reception::consider(const Json& game, bool is_fresh, Connection& connection) {
    const std::string id = printable_at(game, "id");
    const bool has_table = tables_.update(game);
    if (game.at("status") == "over") {
        note_without_clock(game);
        if (playing_.erase(id) > 0) venue_.log(id + ": " + result_of(game));
    } else if (game.at("seat").is_null()) {
        if (!has_table) answer_challenge(game, connection);
    } else if (game.at("status") == "playing") {
        note_without_clock(game);
        const bool is_new = playing_.insert(id).second;
        if (is_new)
            venue_.log(id + ": playing " + opponent_in(game) + " at " + venue_.route.address.url() + "?game=" + id);
        // Any other game may have been left months ago.
        const bool is_live = !game.at("clock").is_null() || (is_new && is_fresh && game.at("days").is_null());
        if (is_live || game.at("to_move") == game["seat"]) tables_.attend(game);
    }
}

void Reception::note_without_clock(const Json& game) {
    without_clock_.remove_if([&](const Json& other) { return other.at("id") == game.at("id"); });
    if (game.at("clock").is_null() && game.at("status") != "over") without_clock_.push_back(game);
}

void Reception::answer_challenge(const Json& game, Connection& connection) {
    std::string objection;
    if (game.at("days").is_null() && !tables_.has_room())
        objection = "is busy; --games allows more at once";
    else if (game.at("clock").is_null() && without_clock_.size() >= max_games_without_clock &&
             !give_up_abandoned_game(connection))
        objection = "has " + std::to_string(max_games_without_clock) + " unfinished games without a clock";
    if (objection.empty()) {
        note_without_clock(game);
        return tables_.attend(game);
    }
    const std::string id = printable_at(game, "id");
    try {
        connection.ask("decline", {{"game", id}});
        venue_.log(id + ": declined " + opponent_in(game) + ", as the bot " + objection);
    } catch (const RequestRefused& refusal) {
        venue_.log(id + ": can't decline: " + refusal.what());
    }
}

// Or those who close the page in the middle of a game would in time shut out everyone else.
bool Reception::give_up_abandoned_game(Connection& connection) {
    const auto abandoned = std::find_if(without_clock_.begin(), without_clock_.end(), [this](const Json& game) {
        return game.at("days").is_null() && game.at("rated") == false && game.at("status") == "playing" &&
               game.at("to_move") != game.at("seat") && !tables_.is_at(game.at("id"));
    });
    if (abandoned == without_clock_.end()) return false;
    const std::string id = printable_at(*abandoned, "id");
    without_clock_.erase(abandoned);
    venue_.log(id + ": resigning, to make room, as the opponent has left");
    try {
        connection.ask("open", {{"game", id}});
        connection.ask("resign");
    } catch (const RequestRefused& refusal) {
        venue_.log(id + ": can't resign: " + refusal.what());
    }
    return true;
}

}  // namespace cathedral::connect
