#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/game/game.hpp"

namespace cathedral::server {

using WallTime = std::chrono::system_clock::time_point;

struct GameUpdate {
    std::string id;
    Terms terms;
    std::optional<Stage> stage;  // when the game's row must be written
    std::vector<Event> events;
};

// What has happened to a game since it had that many events and was at that stage.
GameUpdate update_since(const Game& game, std::size_t events, Stage stage);

struct Change {
    std::vector<GameUpdate> updates;
    std::optional<std::string> deleted_game;
    Millis uptime{};
};

// Games in the database, through one connection and so for one thread. When SQLite fails or a game is damaged, each
// method throws Refused with the cause.
class Store {
public:
    // A file has one writer.
    enum class Role { reader, writer };

    // Throws as open_database does.
    explicit Store(const std::filesystem::path& file, Role role = Role::reader);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    // All or nothing, and on the disk when it returns.
    void write(std::span<const Change> changes, WallTime now);

    // For the writer, between writes. It throws nothing.
    void checkpoint_if_due();

    std::optional<Game> load(const std::string& id);

    std::vector<std::string> all_games();

    // Those with a clock and two players that have not ended.
    std::vector<std::string> timed_games();

    // The newest that wait for an opponent, and have no clock. The oldest comes first.
    std::vector<std::string> untimed_challenges(int max_count);

    std::vector<std::string> unplayed_games_untouched_since(WallTime time, int max_count);

    Millis uptime();

private:
    struct Statements;
    std::unique_ptr<Statements> sql_;
};

}  // namespace cathedral::server
