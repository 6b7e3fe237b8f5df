// The database file: whose it is, its schema, and copies of it.
#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Database;
class Exception;
}  // namespace SQLite

namespace cathedral::server {

// The scripts that lead from an empty file to each version of the schema. Released ones never change.
std::span<const char* const> schema_migrations();

// Holds the right to serve from a file, which only one process has at a time.
class DatabaseLock {
public:
    // Throws InputError for a file that isn't ours, and std::runtime_error for one that is in use or out of reach.
    explicit DatabaseLock(const std::filesystem::path& file);
    DatabaseLock(const DatabaseLock&) = delete;
    DatabaseLock& operator=(const DatabaseLock&) = delete;
    ~DatabaseLock();

private:
    std::filesystem::path path_;
    int descriptor_ = -1;
};

// Creates or migrates the file, all or nothing. Throws InputError, and leaves it untouched, if its schema is newer.
std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file,
                                                std::span<const char* const> migrations = schema_migrations());

// Copies one moment of a database that a server may be writing to. The copy appears whole or not at all.
void back_up_database(const std::filesystem::path& file, const std::filesystem::path& copy);

// Makes the folder for it.
std::filesystem::path default_database_file(int port);

// A clause for players and operators alike: "the server's disk is full".
std::string explain(const SQLite::Exception& error);

}  // namespace cathedral::server
