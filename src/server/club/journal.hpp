#pragma once

#include <filesystem>
#include <functional>

#include "server/club/uptime.hpp"
#include "server/monitoring/metrics.hpp"
#include "server/settings.hpp"
#include "server/storage/writer.hpp"

namespace cathedral::server {

// Every write goes through here, and takes the uptime with it. While writes fail, the uptime stands still.
class Journal {
public:
    Journal(const std::filesystem::path& file, const Settings& settings, Post post, Metrics& metrics, ReadGate& gate);

    // Changes are stored, and their `done`s called, in the order in which they were given.
    void write(Change change, Completion done);

    bool is_writing() const { return writes_under_way_ > 0; }

    // Stores the uptime, unless that is under way.
    void write_heartbeat();

    // How much of the uptime a crash would lose.
    Millis unstored_uptime() { return moment().now - stored_uptime_; }

    Moment moment();

    Uptime& uptime() { return uptime_; }

    // Null means that a write has worked.
    void note_storage(const Refused* failure);

    // The main thread's own connection. It is for a few rows by their key; anything more is for the Readers.
    Sql& sql() { return sql_; }

    std::function<void()> on_pause_changed;

private:
    Metrics& metrics_;
    Millis min_start_wait_;
    Writer writer_;
    Sql sql_;  // In WAL mode, a reader never waits for a writer.
    Millis stored_uptime_;
    Uptime uptime_;
    int writes_under_way_ = 0;
    bool is_writing_heartbeat_ = false;
};

}  // namespace cathedral::server
