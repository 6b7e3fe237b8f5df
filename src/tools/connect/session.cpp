#include "tools/connect/session.hpp"

#include <csignal>
#include <deque>
#include <set>

#include "base/input_error.hpp"
#include "tools/connect/account.hpp"
#include "tools/connect/errors.hpp"
#include "tools/connect/tables.hpp"

namespace cathedral::connect {

namespace {

using Log = std::function<void(const std::string&)>;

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
    const std::string outcome = game.at("winner").is_null() ? "drew" : game["winner"] == game["seat"] ? "won" : "lost";
    return outcome + " against " + opponent_in(game) + (ending.empty() || ending == "score" ? "" : " (" + ending + ")");
}

// Hears of the bot's games and challenges, and hands them to the tables.
class Session {
public:
    Session(const Settings& settings, const Route& route, const Account& account, const Log& log, Tables& tables)
        : settings_(settings), route_(route), account_(account), log_(log), tables_(tables) {}

    [[noreturn]] void run() {
        for (Backoff backoff;; backoff.wait(route_)) {
            try {
                listen();
            } catch (const Disconnected& error) {
                if (!has_connected_) throw;
                if (std::exchange(trouble_, error.what()) != error.what())
                    log_("Not connected: " + trouble_ + "; trying again");
            }
        }
    }

private:
    [[noreturn]] void listen() {
        std::deque<Json> news;
        Connection connection(route_, account_.token(), [&news](const Json& message) {
            if (message.at("type") == "my-game") news.push_back(message.at("game"));
        });
        const Json player = connection.hello().value("player", Json());
        if (!player.is_object()) throw Disconnected("it has no players, or a proxy drops the Authorization header");
        const Json games = connection.ask("my-games").at("games");
        if (!has_connected_) join_tournaments(connection);
        log_(has_connected_ ? "Connected again"
                            : printable_at(player, "name") + " is connected, and can be challenged at " +
                                  route_.address.url() + "?opponent=" + printable_at(player, "id"));
        has_connected_ = true;
        trouble_.clear();
        without_clock_.clear();
        // The games that it has already come first, so that they count when a challenge is judged.
        for (const bool challenges : {false, true})
            for (const Json& game : games)
                if (game.at("seat").is_null() == challenges) consider(game, connection);
        while (true) {
            for (; !news.empty(); news.pop_front()) consider(news.front(), connection);
            connection.wait(Time::max());
        }
    }

    // Only once, or it would undo an organiser's withdrawing it.
    void join_tournaments(Connection& connection) const {
        for (const std::string& id : settings_.tournaments) {
            try {
                connection.ask("tournament-join", {{"tournament", id}});
                log_("Joined the tournament " + route_.address.url() + "?tournament=" + id);
            } catch (const RequestRefused& refusal) {
                // It may be over by the time that the same command is run again.
                log_("Can't join the tournament " + quote(id) + ": " + refusal.what());
            }
        }
    }

    void consider(const Json& game, Connection& connection) {
        const std::string id = printable_at(game, "id");
        if (game.at("status") == "over") {
            without_clock_.erase(id);
            tables_.update(game);
            if (playing_.erase(id) > 0) log_(id + ": " + result_of(game));
        } else if (game.at("seat").is_null()) {
            if (!tables_.update(game)) answer_challenge(game, connection);
        } else if (game.at("status") == "playing") {
            if (game.at("clock").is_null()) without_clock_.insert(id);
            const bool is_news = playing_.insert(id).second;
            if (is_news) log_(id + ": playing " + opponent_in(game) + " at " + route_.address.url() + "?game=" + id);
            if (game.at("to_move") == game["seat"] || is_worth_waiting_at(game, is_news))
                tables_.attend(game);
            else
                tables_.update(game);
        }
    }

    // A game with no clock may have been left months ago.
    static bool is_worth_waiting_at(const Json& game, bool is_news) {
        return !game.at("clock").is_null() || (is_news && game.at("days").is_null() && game.at("turn") == 1);
    }

    void answer_challenge(const Json& game, Connection& connection) {
        const std::string id = printable_at(game, "id");
        std::string objection;
        if (game.at("days").is_null() && !tables_.has_room()) objection = "is busy; --games allows more at once";
        if (game.at("clock").is_null() && without_clock_.size() >= max_games_without_clock)
            objection = "has " + std::to_string(max_games_without_clock) + " unfinished games without a clock";
        if (objection.empty()) {
            if (game.at("clock").is_null()) without_clock_.insert(id);
            return tables_.attend(game);
        }
        try {
            connection.ask("decline", {{"game", id}});
            log_(id + ": declined " + opponent_in(game) + ", as the bot " + objection);
        } catch (const RequestRefused& refusal) {
            log_(id + ": can't decline: " + refusal.what());
        }
    }

    const Settings& settings_;
    const Route& route_;
    const Account& account_;
    const Log& log_;
    Tables& tables_;
    bool has_connected_ = false;
    std::string trouble_;  // the last that was logged
    std::set<std::string> playing_;
    std::set<std::string> without_clock_;
};

void play_online(const Settings& settings, const std::function<bool()>& should_stop, const Log& log) {
    const Address& address = settings.address;
    std::atomic<bool> has_failed = false;
    Route route{.address = address, .should_stop = [&] { return has_failed || should_stop(); }};
    if (address.is_secure) route.trust.emplace(settings.authorities_file);
    try_bot(settings, {should_stop, settings.trace ? log : nullptr});
    if (!address.is_secure && !address.is_this_machine())
        log("Anyone on the way can read the bot's token, as this address is not https");
    const Account account(
        route, settings.name,
        settings.token_file ? *settings.token_file : default_token_file(address, settings.name).string());
    if (account.is_new()) log("Made a new bot. Keep " + account.file().string() + ": it is the only key to its name");
    Tables tables(settings, route, account.token(), log);
    try {
        Session(settings, route, account, log, tables).run();
    } catch (const TokenRefused&) {
        has_failed = true;
        throw std::runtime_error("the server doesn't accept the token in " + account.file().string() +
                                 ": the bot is barred, deleted or signed out, or the server has another database. To "
                                 "make a new bot, move that file away");
    } catch (...) {
        has_failed = true;
        throw;
    }
}

}  // namespace

void run_session(const Settings& settings, const std::function<bool()>& should_stop, const Log& log) {
    std::signal(SIGPIPE, SIG_IGN);
    std::mutex logging;
    try {
        play_online(settings, should_stop, [&](const std::string& line) {
            const std::scoped_lock lock(logging);
            log(line);
        });
    } catch (const arena::Stopped&) {
        log("Stopped. The same command carries on with any unfinished games");
    } catch (const Disconnected& error) {
        throw std::runtime_error("can't connect to " + settings.address.url() + ": " + error.what());
    } catch (const Json::exception& error) {
        throw std::runtime_error("can't understand the server: " + arena::printable(error.what()));
    }
}

}  // namespace cathedral::connect
