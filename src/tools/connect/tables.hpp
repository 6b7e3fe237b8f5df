// The games that the bot is at, each on a thread of its own.
#pragma once

#include <atomic>
#include <list>
#include <map>
#include <mutex>
#include <thread>

#include "tools/connect/table.hpp"

namespace cathedral::connect {

class Tables {
public:
    Tables(const Settings& settings, const Route& route, std::string token,
           std::function<void(const std::string&)> log);
    Tables(const Tables&) = delete;
    Tables& operator=(const Tables&) = delete;

    // Waits for the threads, so the route's should_stop must say so by then.
    ~Tables();

    // Sees to it that a table looks at the game, as `my-games` lists it, in its present state or a later one.
    void attend(const Json& game);

    // The same if the game has a table, and otherwise false.
    bool update(const Json& game);

    bool is_at(const std::string& id) const;

    const Venue& venue() const { return venue_; }

    // Whether fewer games are being played than the settings allow. Correspondence doesn't count.
    bool has_room() const;

private:
    static constexpr int max_rematch_waits = 32;

    struct Worker {
        std::thread thread;
        bool is_done = false;
    };

    void serve(const std::string& id);
    Json latest(const std::string& id) const;
    bool leave(const std::string& id, const Table& table);
    void await_rematch(Table& table);

    const Venue venue_;
    mutable std::mutex mutex_;
    std::map<std::string, Json> visits_;  // the latest news of each game that has a table
    std::list<Worker> workers_;
    std::atomic<int> rematch_waits_ = 0;
    std::mutex correspondence_;  // those games are played one at a time
};

}  // namespace cathedral::connect
