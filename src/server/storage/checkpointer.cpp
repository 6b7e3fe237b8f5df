#include "server/storage/checkpointer.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdint>

#include "server/storage/wal.hpp"

namespace cathedral::server {

namespace {

// A checkpoint holds up every move, so a busy server has one only for each 40 MB of log.
constexpr std::uintmax_t max_wal_bytes = 40'000'000;
constexpr std::uintmax_t quiet_wal_bytes = 1'000'000;
constexpr std::chrono::seconds time_between_quiet_checkpoints(10);

// The rest is left for the database, which must be able to grow for the log to shrink.
constexpr std::uintmax_t wal_share_of_room = 8;

std::uintmax_t room_for(const std::filesystem::path& wal, std::uintmax_t size) {
    std::error_code error;
    const std::filesystem::space_info disk = std::filesystem::space(wal, error);
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_FSIZE, &limit);
    return std::min<std::uintmax_t>(error ? UINTMAX_MAX : disk.available + size, limit.rlim_cur);
}

constexpr const char* count_transaction = "UPDATE server SET heartbeats = heartbeats + 1";

void begin_wal(SQLite::Database& database) try { mark_wal(database); } catch (const SQLite::Exception&) {
    return;
}

}  // namespace

Checkpointer::Checkpointer(SQLite::Database& database, const std::filesystem::path& file)
    : database_(database), wal_(wal_of(file)) {
    sqlite3_wal_autocheckpoint(database.getHandle(), 0);
    checkpoint();
    // The jump must not be a log's first transaction, whose count has to follow the file's.
    if (database.tryExec(count_transaction) != SQLITE_OK) return;
    if (database.tryExec("UPDATE server SET heartbeats = random() & 0x3fffffffffffffff") == SQLITE_OK) checkpoint();
}

bool Checkpointer::checkpoint() {
    sqlite3* const handle = database_.getHandle();
    sqlite3_busy_timeout(handle, 0);
    const int result = sqlite3_wal_checkpoint_v2(handle, nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    sqlite3_busy_timeout(handle, busy_timeout_ms);
    if (result != SQLITE_OK) return false;
    last_checkpoint_ = std::chrono::steady_clock::now();
    begin_wal(database_);
    return true;
}

bool Checkpointer::is_due() const {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(wal_, error);
    if (error) return false;
    const bool is_rested = std::chrono::steady_clock::now() - last_checkpoint_ >= time_between_quiet_checkpoints;
    return size >= std::min(is_rested ? quiet_wal_bytes : max_wal_bytes, room_for(wal_, size) / wal_share_of_room);
}

}  // namespace cathedral::server
