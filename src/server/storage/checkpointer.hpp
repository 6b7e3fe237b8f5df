#pragma once

#include <chrono>
#include <filesystem>

#include "server/storage/database.hpp"

namespace cathedral::server {

// Keeps the write-ahead log small, and recognisable as wal.hpp describes. A failure here throws nothing: the next write
// of a game will meet it too, and report it.
class Checkpointer {
public:
    // Takes over the checkpoints of the connection that writes, and empties whatever log the last run left.
    Checkpointer(SQLite::Database& database, const std::filesystem::path& file);

    // Moves the log into the database, and gives its room back to the disk. It never waits for a reader.
    bool checkpoint();

    // To be asked after each write.
    bool is_due() const;

private:
    SQLite::Database& database_;
    std::filesystem::path wal_;
    std::chrono::steady_clock::time_point last_checkpoint_;
};

}  // namespace cathedral::server
