#include "server/storage/database.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "base/input_error.hpp"

namespace cathedral::server {

namespace {

namespace fs = std::filesystem;

// Long enough for another program's small write, and short enough that a refusal comes promptly.
constexpr int busy_timeout_ms = 500;

// 0x43617468 is "Cath".
constexpr std::array all_migrations{R"(
    PRAGMA application_id = 0x43617468;
    CREATE TABLE games (
        key INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        rules TEXT NOT NULL,
        clock_seconds INTEGER,
        clock_increment INTEGER,
        previews INTEGER NOT NULL,
        listed INTEGER NOT NULL,
        stage TEXT NOT NULL CHECK (stage IN ('unplayed', 'playing', 'over')),
        staged_at INTEGER NOT NULL -- Unix time of the change of stage, or of an unplayed game's last event
    );
    CREATE INDEX games_by_stage ON games (stage, staged_at);
    CREATE TABLE events (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        uptime_ms INTEGER NOT NULL,
        kind TEXT NOT NULL,
        colour TEXT,
        text TEXT NOT NULL,
        turn INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        secret_hash TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE TABLE server (uptime_ms INTEGER NOT NULL, heartbeats INTEGER NOT NULL);
    INSERT INTO server VALUES (0, 0);
)"};

// Reads the header by hand, as SQLite would finish another program's interrupted write on opening its file.
void refuse_foreign(const fs::path& file) {
    if (!fs::exists(file)) return;
    if (!fs::is_regular_file(file)) throw InputError(file.string() + " is not a file");
    if (fs::file_size(file) == 0) return;
    std::ifstream in(file, std::ios::binary);
    if (!in) throw std::runtime_error("can't read " + file.string() + ": " + std::strerror(errno));
    std::string header(100, '\0');
    in.read(header.data(), static_cast<std::streamsize>(header.size()));
    if (!header.starts_with("SQLite format 3") || header.substr(68, 4) != "Cath")
        throw InputError(file.string() + " is not a database of Cathedral's, and was left untouched");
}

// An absolute path is never taken for a URI or for ":memory:".
std::unique_ptr<SQLite::Database> connect(const fs::path& file, int flags) {
    return std::make_unique<SQLite::Database>(fs::absolute(file).string(), flags, busy_timeout_ms);
}

void checkpoint_on_close(SQLite::Database& database, bool wanted) {
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, wanted ? 0 : 1, nullptr);
}

std::size_t version_of(SQLite::Database& database) { return database.execAndGet("PRAGMA user_version").getUInt(); }

void migrate(SQLite::Database& database, std::span<const char* const> migrations) {
    const std::size_t version = version_of(database);
    if (version == migrations.size()) return;
    SQLite::Transaction transaction(database);
    for (const char* script : migrations.subspan(version)) database.exec(script);
    database.exec("PRAGMA user_version = " + std::to_string(migrations.size()));
    transaction.commit();
}

// So that a new name in it outlasts a power cut.
void sync_folder_of(const fs::path& file) {
    const int folder = open(fs::absolute(file).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

}  // namespace

std::span<const char* const> schema_migrations() { return all_migrations; }

// On a file of its own, because closing any descriptor of the database would release SQLite's locks.
DatabaseLock::DatabaseLock(const fs::path& file) : path_(fs::weakly_canonical(file).string() + "-lock") {
    refuse_foreign(file);
    descriptor_ = open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor_ < 0) throw std::runtime_error("can't keep games in " + file.string() + ": " + std::strerror(errno));
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
    close(descriptor_);
    throw std::runtime_error(file.string() + " is in use by another server; stop that, or choose a file with --db");
}

DatabaseLock::~DatabaseLock() {
    unlink(path_.c_str());
    close(descriptor_);
}

std::unique_ptr<SQLite::Database> open_database(const fs::path& file, std::span<const char* const> migrations) try {
    auto database = connect(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    // A newer server that crashed has left its log behind, and that too must stay as it is.
    checkpoint_on_close(*database, !fs::exists(file.string() + "-wal"));
    if (const std::size_t version = version_of(*database); version > migrations.size())
        throw InputError(file.string() + " is from a newer Cathedral (schema version " + std::to_string(version) +
                         ", and this one knows " + std::to_string(migrations.size()) + "), and was left untouched");
    checkpoint_on_close(*database, true);
    database->exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
    // Before the log is switched on, so that the file itself says whose it is.
    migrate(*database, migrations);
    // A checkpoint holds up every move, so they are rare: one for each 40 MB of log.
    database->exec("PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 10000; PRAGMA foreign_keys = ON");
    return database;
} catch (const SQLite::Exception& error) {
    throw std::runtime_error("can't keep games in " + file.string() + ": " + explain(error));
}

void back_up_database(const fs::path& file, const fs::path& copy) {
    if (!fs::exists(file)) throw InputError("there is no database at " + file.string());
    refuse_foreign(file);
    if (fs::exists(copy)) throw InputError(copy.string() + " exists already; name a new file");
    const fs::path partial = copy.string() + ".partial-" + std::to_string(getpid());
    try {
        const auto source = connect(file, SQLite::OPEN_READWRITE);
        const auto target = connect(partial, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        if (const int result = SQLite::Backup(*target, *source).executeStep(); result != SQLITE_DONE)
            throw SQLite::Exception(sqlite3_errstr(result), result);
    } catch (const SQLite::Exception& error) {
        std::error_code ignored;
        fs::remove(partial, ignored);
        throw std::runtime_error("can't copy " + file.string() + " to " + copy.string() + ": " + error.what());
    }
    fs::rename(partial, copy);
    sync_folder_of(copy);
}

fs::path default_database_file(int port) {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return fs::path(value == nullptr ? "" : value);
    };
    fs::path folder = variable("XDG_DATA_HOME");
    if (folder.empty() && !variable("HOME").empty()) folder = variable("HOME") / ".local/share";
    if (folder.empty()) throw std::runtime_error("there is no home folder to keep games in; choose a file with --db");
    folder /= "cathedral";
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        throw std::runtime_error("can't make " + folder.string() + ": " + error.message() +
                                 "; choose a file for the games with --db");
    // Links to games name the port, and two servers can't share a file.
    return folder / ("games-" + std::to_string(port) + ".db");
}

std::string explain(const SQLite::Exception& error) {
    switch (error.getErrorCode() & 0xff) {
        case SQLITE_FULL:
            return "the server's disk is full";
        case SQLITE_IOERR:
            return "the server's disk is full or failing";
        case SQLITE_BUSY:
        case SQLITE_LOCKED:
            return "the server's database is locked by another program";
        default:
            return std::string("the server's database failed: ") + error.what();
    }
}

}  // namespace cathedral::server
