#include "server/storage/export.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include "server/storage/game_record.hpp"

namespace cathedral::server {

namespace {

// No read is open while they are written out, so a slow pipe can't keep a server from emptying its log.
constexpr int games_in_one_read = 100;

// An old file is migrated in a temporary copy, as an old server may still need it.
std::unique_ptr<SQLite::Database> with_present_schema(std::unique_ptr<SQLite::Database> database) {
    const std::size_t version = schema_version_of(*database);
    if (version == schema_migrations().size()) return database;
    auto copy = std::make_unique<SQLite::Database>("", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    if (const int result = SQLite::Backup(*copy, *database).executeStep(); result != SQLITE_DONE)
        throw SQLite::Exception(sqlite3_errstr(result), result);
    for (const char* script : schema_migrations().subspan(schema_version_of(*copy))) copy->exec(script);
    return copy;
}

// Moves `after` on to the last key that it has read.
std::string next_records(Sql& sql, std::int64_t& after, CopyReport& report) {
    std::string text;
    for (auto row = sql.query(R"(
             SELECT key, id FROM games WHERE key > ? AND status = 'over' AND ending IS NOT 'cancelled'
             ORDER BY key LIMIT ?)",
                              after, games_in_one_read);
         row.next_row();) {
        after = row["key"].getInt64();
        ++report.games;
        try {
            text += to_string(stored_record(sql, after));
        } catch (const Refused&) {
            report.damaged_games.push_back(row["id"].getString());
        }
    }
    return text;
}

}  // namespace

CopyReport export_games(const std::filesystem::path& file, std::ostream& out) try {
    require_database(file);
    Sql sql(with_present_schema(open_unchanged(file, wal_use_for(file))));
    CopyReport report;
    for (std::int64_t after = 0, before = -1; after != before && out;) {
        before = after;
        out << next_records(sql, after, report);
    }
    return report;
} catch (const SQLite::Exception& error) {
    throw std::runtime_error(file.string() + (is_damage(error) ? " is damaged: " : " can't be read: ") + error.what());
}

}  // namespace cathedral::server
