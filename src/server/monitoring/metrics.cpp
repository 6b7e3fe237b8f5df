#include "server/monitoring/metrics.hpp"

#include <cassert>
#include <iomanip>
#include <sstream>

#include "server/monitoring/log.hpp"

namespace cathedral::server {

LabelledCounter::LabelledCounter(std::span<const std::string_view> labels) {
    for (const std::string_view label : labels) counts_.emplace(label, 0);
}

void LabelledCounter::count(std::string_view label) {
    assert(counts_.contains(label));
    ++counts_[label];
}

void Metrics::count_write(double seconds) {
    ++writes;
    write_seconds += seconds;
    for (std::size_t index = 0; index < write_bounds.size(); ++index)
        if (seconds <= write_bounds[index]) ++writes_within[index];
}

std::string Metrics::to_text() const {
    std::ostringstream out;
    const auto introduce = [&](std::string_view name, std::string_view type, std::string_view help) {
        out << "# HELP cathedral_" << name << ' ' << help << "\n# TYPE cathedral_" << name << ' ' << type << '\n';
    };
    const auto gauge = [&](std::string_view name, std::string_view help, std::uint64_t value) {
        introduce(name, "gauge", help);
        out << "cathedral_" << name << ' ' << value << '\n';
    };
    const auto counters = [&](std::string_view name, std::string_view help, std::string_view label, const auto& all) {
        introduce(name, "counter", help);
        for (const auto& [key, value] : all.counts())
            out << "cathedral_" << name << '{' << label << "=\"" << key << "\"} " << value << '\n';
    };
    gauge("connections", "Open connections, WebSockets included.", connections);
    gauge("sockets", "Open WebSockets.", sockets);
    gauge("games_in_memory", "Games that are followed, listed or on the clock.", games_in_memory);
    gauge("database_writable", "0 from a failed write until the next that succeeds.", can_write ? 1 : 0);
    counters("events_total", "Game events that were stored.", "kind", events);
    counters("refusals_total", "Requests that were refused.", "code", refusals);
    counters("turned_away_total", "Connections that were refused or dropped.", "reason", turned_away);
    introduce("log_lines_dropped_total", "counter", "Lines that were dropped because the log's reader stalled.");
    out << "cathedral_log_lines_dropped_total " << dropped_log_lines() << '\n';

    introduce("write_seconds", "histogram", "Time from deciding on a change until it is on the disk.");
    for (std::size_t index = 0; index < write_bounds.size(); ++index)
        out << "cathedral_write_seconds_bucket{le=\"" << write_bounds[index] << "\"} " << writes_within[index] << '\n';
    out << "cathedral_write_seconds_bucket{le=\"+Inf\"} " << writes << "\ncathedral_write_seconds_sum " << std::fixed
        << std::setprecision(6) << write_seconds << "\ncathedral_write_seconds_count " << writes << '\n';
    return out.str();
}

}  // namespace cathedral::server
