#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace cathedral::server {

using LogFields = std::initializer_list<std::pair<std::string_view, std::string>>;

// Writes `key=value` pairs to standard error, on one line whatever the values hold. Empty values are left out.
void log_event(std::string_view event, LogFields fields = {});

}  // namespace cathedral::server
