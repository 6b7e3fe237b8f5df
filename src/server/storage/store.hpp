#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/storage/checkpointer.hpp"
#include "server/storage/game_rows.hpp"

namespace cathedral::server {

// It is stored whole or not at all.
struct Change {
    std::vector<GameUpdate> updates;
    std::optional<std::string> deleted_game;

    // Each runs after the updates. If one throws Refused or breaks a constraint, this change alone is undone. After a
    // failure of the disk they may be run again, so they should set their results, and not add to them.
    std::vector<Work> work;

    Millis uptime{};
};

// Opens a connection to a file that is ready. Throws as open_database does.
Sql connect_to(const std::filesystem::path& file);

// The uptime of the last write.
Millis stored_uptime(Sql& sql);

// The server's one connection that writes.
class Store {
public:
    explicit Store(const std::filesystem::path& file) : sql_(connect_to(file)), checkpointer_(sql_.database(), file) {}

    // One transaction, which is on the disk when this returns. For each change, the result says why it was left out,
    // if it was. Throws Refused when SQLite fails.
    std::vector<std::optional<Refused>> write(std::span<const Change> changes);

    Checkpointer& checkpointer() { return checkpointer_; }

private:
    std::vector<std::optional<Refused>> commit(std::span<const Change> changes);
    std::optional<Refused> attempt(const Change& change, std::int64_t unix_time);
    void apply(const Change& change, std::int64_t unix_time);

    Sql sql_;
    Checkpointer checkpointer_;
};

}  // namespace cathedral::server
