#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "server/game/record.hpp"
#include "server/game/refused.hpp"

namespace cathedral::server {

inline constexpr auto turn_away_reasons =
    std::to_array<std::string_view>({"origin", "token", "message-size", "message-rate", "address-rate", "connections",
                                     "address-connections", "backlog", "idle"});

// A count for each of a fixed set of labels. All are shown from the start, or Prometheus would miss each first event.
class LabelledCounter {
public:
    explicit LabelledCounter(std::span<const std::string_view> labels);

    void count(std::string_view label);

    const std::map<std::string_view, std::uint64_t>& counts() const { return counts_; }

private:
    std::map<std::string_view, std::uint64_t> counts_;
};

// What /metrics shows.
struct Metrics {
    static constexpr std::array write_bounds{0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.5, 2.0};

    std::uint64_t connections = 0;
    std::uint64_t sockets = 0;
    std::uint64_t games_in_memory = 0;
    bool can_write = true;
    LabelledCounter events{event_kind_names};
    LabelledCounter refusals{code_names};
    LabelledCounter turned_away{turn_away_reasons};
    std::array<std::uint64_t, write_bounds.size()> writes_within{};
    std::uint64_t writes = 0;
    double write_seconds = 0;

    void count_write(double seconds);

    // In Prometheus's text format.
    std::string to_text() const;
};

}  // namespace cathedral::server
