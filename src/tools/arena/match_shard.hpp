// One match as a shard. Its bots are started for it alone, wherever it runs.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "tools/arena/referee.hpp"
#include "tools/jobs/pool.hpp"

namespace cathedral::arena {

// With `checks_bots`, a bot that can't start is an error and not a forfeit.
std::string to_shard(const SeriesSettings& settings, int number, bool checks_bots);

// Throws InputError for a result that can't be that match's.
PlayedMatch played_match(const SeriesSettings& settings, int number, const std::string& result);

nlohmann::ordered_json run_match_shard(const nlohmann::ordered_json& shard, const jobs::ShouldStop& should_stop);

}  // namespace cathedral::arena
