// Copies of the database, to and fro. Each is checked first, is private, and appears whole or not at all.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "server/storage/database.hpp"

namespace cathedral::server {

struct CopyReport {
    std::size_t games = 0;
    std::vector<std::string> damaged_games;         // they are copied too, but can't be replayed
    std::optional<std::filesystem::path> replaced;  // where the database that was there before is kept
};

// Throws InputError unless the file is one of our databases.
void require_database(const std::filesystem::path& file);

// Whether a reader may trust the log that lies beside it.
Wal wal_use_for(const std::filesystem::path& file);

// Both throw InputError for a wrong file, and std::runtime_error for a damaged one or a failure.

// Copies one moment of a database that a server may be writing to.
CopyReport back_up_database(const std::filesystem::path& file, const std::filesystem::path& copy);

// Puts the copy's games in the place of a database that no server is using.
CopyReport restore_database(const std::filesystem::path& file, const std::filesystem::path& copy);

}  // namespace cathedral::server
