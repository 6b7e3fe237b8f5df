// The database file: whose it is, who may read it, and its schema.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "os/descriptor.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Database;
class Exception;
}  // namespace SQLite

#include "base/problem.hpp"

namespace cathedral::server {

// Long enough for another program's small write, and short enough that a refusal comes promptly.
inline constexpr int busy_timeout_ms = 500;

// The scripts that lead from an empty file to each version of the schema. Released ones never change.
std::span<const char* const> schema_migrations();

std::size_t schema_version_of(SQLite::Database& database);

// Puts the file's header, with its schema cookie, into the log; wal.hpp says why. Throws SQLite::Exception.
void mark_wal(SQLite::Database& database);

// Throws InputError if the file exists, is not empty, and isn't ours.
void refuse_foreign(const std::filesystem::path& file);

// Holds the right to serve from a file, which only one process has at a time.
class DatabaseLock {
public:
    // Throws InputError for a file that isn't ours, and std::runtime_error for one that is in use or out of reach.
    explicit DatabaseLock(const std::filesystem::path& file);
    DatabaseLock(const DatabaseLock&) = delete;
    DatabaseLock& operator=(const DatabaseLock&) = delete;
    ~DatabaseLock();

    static bool is_held(const std::filesystem::path& file);

private:
    std::filesystem::path path_;
    os::Descriptor descriptor_;
};

// Makes the file ready for a server that holds its lock: there, sound, private, and with no log but its own. Returns
// the new name of a log that wasn't. Throws, and leaves the files untouched, for one that is damaged or newer.
std::optional<std::filesystem::path> prepare_database(const std::filesystem::path& file);

// Creates or migrates the file, all or nothing. Throws InputError, and leaves it untouched, if its schema is newer.
std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file,
                                                std::span<const char* const> migrations = schema_migrations());

enum class Wal { apply, ignore };

// For reading only. Throws InputError if its schema is newer, and SQLite::Exception.
std::unique_ptr<SQLite::Database> open_unchanged(const std::filesystem::path& file, Wal wal);

// Runs `quick_check` or `integrity_check`. Throws a SQLite::Exception for which is_damage holds.
void check_integrity(SQLite::Database& database, std::string_view pragma);

bool is_damage(const SQLite::Exception& error);

// Makes the file if need be, and lets only its owner read it. SQLite gives its journals the same permissions.
void create_private(const std::filesystem::path& file);

// `file.label-N`, with the first number that is free.
std::filesystem::path unused_name(const std::filesystem::path& file, std::string_view label);

// Makes the folder for it.
std::filesystem::path default_database_file(int port);

// A clause for players and operators alike: "the server's disk is full".
Problem problem_of(const SQLite::Exception& error);

}  // namespace cathedral::server
