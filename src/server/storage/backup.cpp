#include "server/storage/backup.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "base/input_error.hpp"
#include "os/files.hpp"
#include "server/game/refused.hpp"
#include "server/storage/database.hpp"
#include "server/storage/game_lists.hpp"
#include "server/storage/store.hpp"
#include "server/storage/wal.hpp"

namespace cathedral::server {

namespace {

namespace fs = std::filesystem;

void remove_journals_of(const fs::path& file) {
    std::error_code ignored;
    for (const char* suffix : {"-wal", "-shm", "-journal"}) fs::remove(file.string() + suffix, ignored);
}

// A copy in the making, beside the place that it is meant for. It is deleted unless it gets there.
class Draft {
public:
    explicit Draft(fs::path target)
        : target_(std::move(target)), path_(target_.string() + ".partial-" + std::to_string(getpid())) {
        std::signal(SIGXFSZ, SIG_IGN);
        discard();
        create_private(path_);
    }

    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    ~Draft() { discard(); }

    const fs::path& path() const { return path_; }

    void publish() const {
        fs::rename(path_, target_);
        os::sync_folder_of(target_);
    }

private:
    void discard() const {
        unlink(path_.c_str());
        remove_journals_of(path_);
    }

    fs::path target_;
    fs::path path_;
};

CopyReport replay_games_in(const fs::path& file) {
    Sql sql = connect_to(file);
    CopyReport report;
    for (const std::string& id : all_games(sql)) {
        ++report.games;
        try {
            if (!load_game(sql, id)) report.damaged_games.push_back(id);
        } catch (const Refused&) {
            report.damaged_games.push_back(id);
        }
    }
    return report;
}

// Opening a copy would migrate it, and the version that made it could then no longer go back to it.
CopyReport replay_without_migrating(const fs::path& file) {
    if (schema_version_of(*open_unchanged(file, Wal::ignore)) == schema_migrations().size())
        return replay_games_in(file);
    const Draft trial(file);
    fs::copy_file(file, trial.path(), fs::copy_options::overwrite_existing);
    return replay_games_in(trial.path());
}

CopyReport fill(const Draft& draft, const fs::path& source, Wal wal, const fs::path& target) try {
    const std::string name = fs::absolute(draft.path()).string();
    {
        const auto from = open_unchanged(source, wal);
        SQLite::Database to(name, SQLite::OPEN_READWRITE);
        if (const int result = SQLite::Backup(to, *from).executeStep(); result != SQLITE_DONE)
            throw SQLite::Exception(sqlite3_errstr(result), result);
        check_integrity(to, "integrity_check");
    }
    CopyReport report = replay_without_migrating(draft.path());
    // Out of WAL mode it is one file, which no log can be taken to belong to.
    SQLite::Database(name, SQLite::OPEN_READWRITE).exec("PRAGMA journal_mode = DELETE");
    return report;
} catch (const SQLite::Exception& error) {
    if (is_damage(error))
        throw std::runtime_error(source.string() + " is damaged (" + error.what() + "), so nothing was copied");
    throw std::runtime_error("can't copy " + source.string() + " to " + target.string() + ": " + error.what());
}

// By a second name, so that there is no moment at which the database is missing.
fs::path keep_with_journals(const fs::path& file) {
    fs::path kept = unused_name(file, "before-restore");
    for (const char* suffix : {"", "-wal", "-journal"}) {
        const fs::path from = file.string() + suffix;
        const fs::path to = kept.string() + suffix;
        if (!fs::exists(from)) continue;
        create_private(from);
        std::error_code error;
        fs::create_hard_link(from, to, error);
        if (error) fs::copy_file(from, to);
    }
    return kept;
}

// Root may restore for a service, whose user must then be able to open the file.
void give_to_owner_of(const fs::path& model, const fs::path& file) {
    struct stat status {};
    if (geteuid() != 0 || stat(model.c_str(), &status) != 0 || status.st_uid == 0) return;
    if (chown(file.c_str(), status.st_uid, status.st_gid) != 0) os::throw_system_error("can't write " + file.string());
}

}  // namespace

void require_database(const fs::path& file) {
    if (!fs::exists(file)) throw InputError("there is no database at " + file.string());
    refuse_foreign(file);
    if (fs::file_size(file) == 0) throw InputError(file.string() + " is empty");
}

// A running server has seen to its own log, which may change while we read it.
Wal wal_use_for(const fs::path& file) {
    return has_foreign_wal(file, schema_migrations().size()) && !DatabaseLock::is_held(file) ? Wal::ignore : Wal::apply;
}

CopyReport back_up_database(const fs::path& file, const fs::path& copy) {
    require_database(file);
    if (fs::exists(copy)) throw InputError(copy.string() + " exists already; name a new file");
    const Draft draft(copy);
    CopyReport report = fill(draft, file, wal_use_for(file), copy);
    draft.publish();
    return report;
}

CopyReport restore_database(const fs::path& file, const fs::path& copy) {
    require_database(copy);
    if (fs::exists(file) && fs::equivalent(file, copy))
        throw InputError(copy.string() + " is the database itself; name a backup");
    if (DatabaseLock::is_held(file)) throw std::runtime_error(file.string() + " is in use; stop its server first");
    const DatabaseLock lock(file);
    const fs::path real = fs::weakly_canonical(fs::absolute(file));
    const Draft draft(real);
    // Without a log, the copy can be read where nothing can be written.
    CopyReport report = fill(draft, copy, fs::exists(wal_of(copy)) ? wal_use_for(copy) : Wal::ignore, file);
    give_to_owner_of(fs::exists(real) ? real : real.parent_path(), draft.path());
    if (fs::exists(real) || fs::exists(wal_of(real))) report.replaced = keep_with_journals(real);
    // A log that outlives a crash here is seen to be foreign. A rollback journal would not be.
    fs::remove(real.string() + "-journal");
    draft.publish();
    remove_journals_of(real);
    return report;
}

}  // namespace cathedral::server
