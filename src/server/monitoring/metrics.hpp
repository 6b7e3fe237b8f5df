#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace cathedral::server {

// What /metrics shows. Labels are names of static storage, never users' text.
struct Metrics {
    static constexpr std::array write_bounds{0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.5, 2.0};

    std::uint64_t connections = 0;
    std::uint64_t sockets = 0;
    std::uint64_t games_in_memory = 0;
    bool can_write = true;
    std::map<std::string_view, std::uint64_t> events;
    std::map<std::string_view, std::uint64_t> refusals;
    std::map<std::string_view, std::uint64_t> turned_away;
    std::array<std::uint64_t, write_bounds.size()> writes_within{};
    std::uint64_t writes = 0;
    double write_seconds = 0;

    void count_write(double seconds);

    // In Prometheus's text format.
    std::string to_text() const;
};

}  // namespace cathedral::server
