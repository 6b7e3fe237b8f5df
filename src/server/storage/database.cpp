#include "server/storage/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

#include <cassert>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "base/input_error.hpp"
#include "os/data_folder.hpp"
#include "server/storage/wal.hpp"

namespace cathedral::server {

namespace {

namespace fs = std::filesystem;

// An absolute path is never taken for a URI or for ":memory:".
std::unique_ptr<SQLite::Database> connect(const fs::path& file, int flags) {
    return std::make_unique<SQLite::Database>(fs::absolute(file).string(), flags, busy_timeout_ms);
}

void checkpoint_on_close(SQLite::Database& database, bool wanted) {
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, wanted ? 0 : 1, nullptr);
}

// A URI, which is the only way to tell SQLite to look at nothing but the file itself.
std::unique_ptr<SQLite::Database> connect_without_wal(const fs::path& file) {
    std::string uri = "file://";
    for (const char letter : fs::absolute(file).string())
        uri += letter == '%' ? "%25" : letter == '?' ? "%3F" : letter == '#' ? "%23" : std::string(1, letter);
    return std::make_unique<SQLite::Database>(uri + "?immutable=1", SQLite::OPEN_READONLY | SQLite::OPEN_URI);
}

// The log that a crash has left must stay as it is, if the file turns out to be newer or damaged.
std::unique_ptr<SQLite::Database> connect_keeping_wal(const fs::path& file, int flags) {
    const bool has_wal = fs::exists(wal_of(file));
    auto database = connect(file, flags);
    checkpoint_on_close(*database, !has_wal);
    return database;
}

void refuse_newer(SQLite::Database& database, const fs::path& file, std::size_t known) {
    if (const std::size_t version = schema_version_of(database); version > known)
        throw InputError(file.string() + " is from a newer Cathedral (schema version " + std::to_string(version) +
                         ", and this one knows " + std::to_string(known) + "), and was left untouched");
}

void migrate(SQLite::Database& database, std::span<const char* const> migrations) {
    const std::size_t version = schema_version_of(database);
    assert(version <= migrations.size());
    if (version == migrations.size()) return;
    // A migration changes the schema's cookie. The log must hold the old one too, or it would look foreign.
    if (version > 0) mark_wal(database);
    SQLite::Transaction transaction(database);
    for (const char* script : migrations.subspan(version)) database.exec(script);
    database.exec("PRAGMA user_version = " + std::to_string(migrations.size()));
    transaction.commit();
}

// It fails for a file that isn't there, and on a disk that has no permissions.
void make_private(const fs::path& path) {
    std::error_code ignored;
    fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

// On a file of its own, because closing any descriptor of the database would release SQLite's locks.
fs::path lock_file_of(const fs::path& file) { return fs::weakly_canonical(file).string() + "-lock"; }

}  // namespace

std::size_t schema_version_of(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getUInt();
}

void mark_wal(SQLite::Database& database) {
    SQLite::Transaction transaction(database);
    database.exec("UPDATE server SET heartbeats = heartbeats + 1");
    database.exec("PRAGMA user_version = " + std::to_string(schema_version_of(database)));
    transaction.commit();
}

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

DatabaseLock::DatabaseLock(const fs::path& file) : path_(lock_file_of(file)) {
    refuse_foreign(file);
    descriptor_ = os::Descriptor(open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (descriptor_.number() < 0) os::throw_system_error("can't keep games in " + file.string());
    if (flock(descriptor_.number(), LOCK_EX | LOCK_NB) != 0)
        throw std::runtime_error(file.string() + " is in use by another server; stop that, or choose a file with --db");
}

DatabaseLock::~DatabaseLock() { unlink(path_.c_str()); }

bool DatabaseLock::is_held(const fs::path& file) {
    const os::Descriptor lock(open(lock_file_of(file).c_str(), O_RDONLY | O_CLOEXEC));
    return lock.number() >= 0 && flock(lock.number(), LOCK_SH | LOCK_NB) != 0;
}

std::optional<fs::path> prepare_database(const fs::path& file) try {
    assert(DatabaseLock::is_held(file));
    const bool is_wal_foreign = has_foreign_wal(file, schema_migrations().size());
    if (fs::exists(file) && fs::file_size(file) > 0)
        check_integrity(*open_unchanged(file, is_wal_foreign ? Wal::ignore : Wal::apply), "quick_check");
    create_private(file);
    const fs::path real = fs::canonical(file);
    for (const char* suffix : {"-wal", "-shm", "-journal"}) make_private(real.string() + suffix);
    if (!is_wal_foreign) return std::nullopt;
    fs::path aside = unused_name(real, "foreign-wal");
    fs::remove(real.string() + "-shm");
    fs::rename(wal_of(file), aside);
    return aside;
} catch (const SQLite::Exception& error) {
    if (!is_damage(error))
        throw std::runtime_error("can't keep games in " + file.string() + ": " + problem_of(error).message());
    throw std::runtime_error(file.string() + " is damaged (" + error.what() +
                             "), and was left untouched; `cathedral restore` puts a backup in its place");
}

std::unique_ptr<SQLite::Database> open_database(const fs::path& file, std::span<const char* const> migrations) try {
    auto database = connect_keeping_wal(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    refuse_newer(*database, file, migrations.size());
    checkpoint_on_close(*database, true);
    // The last wipes an erased name from the file, which not every build of SQLite does by itself.
    database->exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON");
    // Before the log is switched on, so that the file itself says whose it is.
    migrate(*database, migrations);
    database->exec("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON");
    return database;
} catch (const SQLite::Exception& error) {
    throw std::runtime_error("can't keep games in " + file.string() + ": " + problem_of(error).message());
}

std::unique_ptr<SQLite::Database> open_unchanged(const fs::path& file, Wal wal) {
    auto database = wal == Wal::apply ? connect_keeping_wal(file, SQLite::OPEN_READWRITE) : connect_without_wal(file);
    refuse_newer(*database, file, schema_migrations().size());
    return database;
}

void check_integrity(SQLite::Database& database, std::string_view pragma) {
    const std::string verdict = database.execAndGet("PRAGMA " + std::string(pragma) + "(1)").getString();
    // A line that names the database may come before the fault.
    if (verdict != "ok") throw SQLite::Exception(verdict.substr(verdict.rfind('\n') + 1), SQLITE_CORRUPT);
}

bool is_damage(const SQLite::Exception& error) {
    const int code = error.getErrorCode() & 0xff;
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
}

void create_private(const fs::path& file) {
    if (fs::exists(file)) return make_private(file);
    const os::Descriptor created(open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
    if (created.number() < 0) os::throw_system_error("can't write " + file.string());
}

fs::path unused_name(const fs::path& file, std::string_view label) {
    for (int number = 1;; ++number) {
        std::string name = file.string() + "." + std::string(label) + "-" + std::to_string(number);
        if (!fs::exists(name) && !fs::exists(name + "-wal")) return name;
    }
}

fs::path default_database_file(int port) {
    const fs::path folder = os::data_folder();
    if (folder.empty()) throw std::runtime_error("there is no home folder to keep games in; choose a file with --db");
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        throw std::runtime_error("can't make " + folder.string() + ": " + error.message() +
                                 "; choose a file for the games with --db");
    make_private(folder);
    // Links to games name the port, and two servers can't share a file.
    return folder / ("games-" + std::to_string(port) + ".db");
}

Problem problem_of(const SQLite::Exception& error) {
    switch (error.getErrorCode() & 0xff) {
        case SQLITE_FULL:
            return Problem("disk-full", "the server's disk is full");
        case SQLITE_IOERR:
            return Problem("disk-failing", "the server's disk is full or failing");
        case SQLITE_BUSY:
        case SQLITE_LOCKED:
            return Problem("database-locked", "the server's database is locked by another program");
        default:
            return Problem("database-failed", "the server's database failed: {detail}", {{"detail", error.what()}});
    }
}

}  // namespace cathedral::server
