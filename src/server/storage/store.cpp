#include "server/storage/store.hpp"

#include <sqlite3.h>

#include <algorithm>

namespace cathedral::server {

namespace {

bool may_be_lack_of_room(const SQLite::Exception& error) {
    const int code = error.getErrorCode() & 0xff;
    return code == SQLITE_FULL || code == SQLITE_IOERR;
}

// A plain move can't be, and is spared the cost of a savepoint. A seat can: its player may just have been barred.
bool may_be_refused(const Change& change) {
    return !change.work.empty() ||
           std::any_of(change.updates.begin(), change.updates.end(),
                       [](const GameUpdate& update) { return update.row || !update.seats.empty(); });
}

}  // namespace

Sql connect_to(const std::filesystem::path& file) try {
    Sql sql(open_database(file));
    sql.number("SELECT 1 FROM server, games, seats, events LIMIT 0");
    return sql;
} catch (const SQLite::Exception& error) {
    throw std::runtime_error(file.string() + " is damaged: " + error.what());
}

Millis stored_uptime(Sql& sql) {
    return refuse_on_failure([&] { return Millis(sql.number("SELECT uptime_ms FROM server").value_or(0)); });
}

std::vector<std::optional<Refused>> Store::write(std::span<const Change> changes) {
    return refuse_on_failure([&] {
        try {
            return commit(changes);
        } catch (const SQLite::Exception& error) {
            if (!may_be_lack_of_room(error) || !checkpointer_.checkpoint()) throw;
            return commit(changes);
        }
    });
}

std::vector<std::optional<Refused>> Store::commit(std::span<const Change> changes) {
    Millis uptime{};
    for (const Change& change : changes) uptime = std::max(uptime, change.uptime);
    SQLite::Transaction transaction(sql_.database());
    // The count ties the log to the file, and makes this a test of the disk even while the uptime stands still. It
    // comes first, to take the lock before anything is read.
    sql_.run("UPDATE server SET uptime_ms = max(uptime_ms, ?), heartbeats = heartbeats + 1", uptime.count());
    const std::int64_t now = unix_now();
    std::vector<std::optional<Refused>> refusals;
    refusals.reserve(changes.size());
    for (const Change& change : changes) refusals.push_back(attempt(change, now));
    transaction.commit();
    return refusals;
}

std::optional<Refused> Store::attempt(const Change& change, std::int64_t unix_time) {
    std::optional<Refused> refusal;
    if (!may_be_refused(change)) {
        apply(change, unix_time);
        return refusal;
    }
    sql_.run("SAVEPOINT change");
    try {
        apply(change, unix_time);
    } catch (const Refused& refused) {
        refusal = refused;
    } catch (const SQLite::Exception& error) {
        if ((error.getErrorCode() & 0xff) != SQLITE_CONSTRAINT) throw;
        refusal = Refused(Code::stale, Problem("changed-meanwhile", "something changed meanwhile; try again"));
    }
    if (refusal) sql_.run("ROLLBACK TO change");
    sql_.run("RELEASE change");
    return refusal;
}

void Store::apply(const Change& change, std::int64_t unix_time) {
    for (const GameUpdate& update : change.updates) put_game(sql_, update, unix_time);
    if (change.deleted_game) sql_.run("DELETE FROM games WHERE id = ?", *change.deleted_game);
    for (const Work& work : change.work) work(sql_);
}

}  // namespace cathedral::server
