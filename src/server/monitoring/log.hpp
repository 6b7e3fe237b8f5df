#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace cathedral::server {

using LogFields = std::initializer_list<std::pair<std::string_view, std::string>>;

// Writes `key=value` pairs to standard error, on one line whatever the values hold. Empty values are left out.
// It never waits for a reader: a line that finds the backlog full is dropped and counted. For the main thread only.
void log_event(std::string_view event, LogFields fields = {});

std::uint64_t dropped_log_lines();

// Gives the reader a moment to take what is left.
void flush_log();

}  // namespace cathedral::server
