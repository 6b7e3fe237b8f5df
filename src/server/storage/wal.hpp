// Whose write-ahead log this is. SQLite doesn't ask: it applies a log to whatever file has the database's name.
#pragma once

#include <filesystem>

namespace cathedral::server {

// Beside the database itself, if `database` is a link.
std::filesystem::path wal_of(const std::filesystem::path& database);

// Whether there is a log that was written for another file, or for another state of this one.
//
// Every transaction adds one to `server.heartbeats`, and every run starts it from a random number. So a log belongs to
// a file whose count is just before the log's first, or, during a checkpoint, is one of the log's own.
//
// This process must not have the database open, as reading it here would release SQLite's locks.
bool has_foreign_wal(const std::filesystem::path& database, std::size_t newest_schema);

}  // namespace cathedral::server
