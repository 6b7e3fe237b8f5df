// A match's result, as the log and the shards have it.
#pragma once

#include "lab/json.hpp"
#include "lab/match/result.hpp"

namespace cathedral::lab {

Json write_result(const MatchResult& result);

// Throws InputError or Json::exception.
MatchResult read_result(const Json& line, const Rules& rules);

}  // namespace cathedral::lab
