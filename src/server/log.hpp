#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace cathedral::server {

using LogFields = std::initializer_list<std::pair<std::string_view, std::string>>;

// `key=value` pairs on one line, whatever the values hold. Empty values are left out.
std::string log_line(std::string_view event, LogFields fields);

// Writes that line, after the time, to standard error.
void log_event(std::string_view event, LogFields fields = {});

}  // namespace cathedral::server
