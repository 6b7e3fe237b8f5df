// A match's result, as the log and the shards have it.
#pragma once

#include "tools/arena/result.hpp"
#include "tools/jobs/json.hpp"

namespace cathedral::arena {

jobs::Json write_result(const MatchResult& result);

// Throws InputError or jobs::Json::exception.
MatchResult read_result(const jobs::Json& line, const Rules& rules);

// Those that every match of a log must share, by their flags.
jobs::Json settings_json(const SeriesSettings& settings);

}  // namespace cathedral::arena
