#include "tools/connect/tables.hpp"

#include <algorithm>
#include <utility>

#include "tools/connect/errors.hpp"

namespace cathedral::connect {

Tables::Tables(const Settings& settings, const Route& route, std::string token,
               std::function<void(const std::string&)> log)
    : venue_{settings, route, std::move(token), std::move(log), [this] { return has_room(); }} {}

Tables::~Tables() {
    for (Worker& worker : workers_) worker.thread.join();
}

void Tables::attend(const Json& game) {
    const std::string id = game.at("id");
    const std::scoped_lock lock(mutex_);
    workers_.remove_if([](Worker& worker) {
        if (worker.is_done) worker.thread.join();
        return worker.is_done;
    });
    if (!visits_.insert_or_assign(id, game).second) return;
    Worker& worker = workers_.emplace_back();
    try {
        worker.thread = std::thread([this, id, &worker] {
            serve(id);
            const std::scoped_lock ending(mutex_);
            worker.is_done = true;
        });
    } catch (const std::system_error&) {
        workers_.pop_back();
        visits_.erase(id);
        throw;
    }
}

bool Tables::update(const Json& game) {
    const std::scoped_lock lock(mutex_);
    const auto visit = visits_.find(game.at("id"));
    if (visit != visits_.end()) visit->second = game;
    return visit != visits_.end();
}

bool Tables::is_at(const std::string& id) const {
    const std::scoped_lock lock(mutex_);
    return visits_.contains(id);
}

bool Tables::has_room() const {
    const std::scoped_lock lock(mutex_);
    return std::count_if(visits_.begin(), visits_.end(), [](const auto& visit) {
               return visit.second.at("days").is_null() && visit.second.at("status") != "over";
           }) < venue_.settings.games;
}

void Tables::serve(const std::string& id) {
    bool has_left = false;
    try {
        while (!has_left) {
            const Json game = latest(id);
            std::unique_lock queue(correspondence_, std::defer_lock);
            if (!game.at("days").is_null()) queue.lock();
            Table table(venue_, game);
            table.play();
            has_left = leave(id, table);
            if (table.is_over() && !queue && game.at("tournament").is_null()) await_rematch(table);
        }
    } catch (const std::exception& error) {
        // Whatever stops all the tables is reported once, by their owner.
        if (!venue_.route.should_stop() && dynamic_cast<const TokenRefused*>(&error) == nullptr)
            venue_.log(arena::printable(id + ": left, as " + error.what()));
        const std::scoped_lock lock(mutex_);
        if (!has_left) visits_.erase(id);
    }
}

Json Tables::latest(const std::string& id) const {
    const std::scoped_lock lock(mutex_);
    return visits_.at(id);
}

// False if the opponent has moved just as the table was being cleared.
bool Tables::leave(const std::string& id, const Table& table) {
    const std::scoped_lock lock(mutex_);
    const Json& game = visits_.at(id);
    if (!table.is_over() && game.at("status") == "playing" && game.at("turn") > table.turn()) return false;
    visits_.erase(id);
    return true;
}

// Each wait takes a thread and a connection, and anyone can end many games in a moment.
void Tables::await_rematch(Table& table) {
    if (rematch_waits_++ < max_rematch_waits) table.await_rematch();
    --rematch_waits_;
}

}  // namespace cathedral::connect
