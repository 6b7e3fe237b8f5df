#include "server/club/journal.hpp"

#include <algorithm>

#include "server/monitoring/log.hpp"

namespace cathedral::server {

Journal::Journal(const std::filesystem::path& file, const Settings& settings, Post post, Metrics& metrics,
                 ReadGate& gate)
    : metrics_(metrics),
      min_start_wait_(std::chrono::seconds(settings.start_seconds)),
      writer_(file, std::move(post), gate),
      sql_(connect_to(file)),
      stored_uptime_(stored_uptime(sql_)),
      uptime_(stored_uptime_, std::chrono::seconds(settings.grace_seconds)) {}

Moment Journal::moment() {
    Moment moment = uptime_.read();
    moment.min_start_wait = min_start_wait_;
    return moment;
}

void Journal::write(Change change, Completion done) {
    // With every change, so that no stored event is later than the uptime from which a restart goes on.
    const Millis uptime = change.uptime = moment().now;
    ++writes_under_way_;
    writer_.submit(std::move(change), [this, uptime, began = Uptime::Clock::now(), done = std::move(done)](
                                          const Refused* disk_failure, const Refused* refusal) {
        --writes_under_way_;
        metrics_.count_write(std::chrono::duration<double>(Uptime::Clock::now() - began).count());
        if (disk_failure == nullptr) stored_uptime_ = std::max(stored_uptime_, uptime);
        note_storage(disk_failure);
        done(disk_failure != nullptr ? disk_failure : refusal);
    });
}

// After a crash, the clocks go on from the last heartbeat. It also finds out when a failing database works again.
void Journal::write_heartbeat() {
    if (std::exchange(is_writing_heartbeat_, true)) return;
    write({}, [this](const Refused* /*failure*/) { is_writing_heartbeat_ = false; });
}

// Nobody can move while the database fails, so the clocks stand still, from the last write that worked.
void Journal::note_storage(const Refused* failure) {
    const bool failing = failure != nullptr;
    if (failing == uptime_.is_paused()) return;
    uptime_.set_paused(failing, stored_uptime_);
    metrics_.can_write = !failing;
    log_event(failing ? "database-failing" : "database-recovered", {{"cause", failing ? failure->what() : ""}});
    if (on_pause_changed) on_pause_changed();
}

}  // namespace cathedral::server
