// One match as a shard. Its bots are started for it alone, wherever it runs.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "tools/arena/bot_files.hpp"
#include "tools/arena/referee.hpp"
#include "tools/jobs/pool.hpp"

namespace cathedral::arena {

// How many are handed to a pool at once.
inline constexpr std::size_t shards_in_batch = 5000;

// With `checks_bots`, a bot that can't start is an error and not a forfeit. `known` is empty before the first match.
std::string to_shard(const SeriesSettings& settings, int number, bool checks_bots,
                     const std::optional<BotFiles>& known);

// Gives bot A a trial start.
std::string to_trial_shard(const SeriesSettings& settings, const std::optional<BotFiles>& known);

// Only asks what a worker's bots are made of.
std::string to_files_shard(const SeriesSettings& settings, const BotFiles& known);

// These throw InputError for a result that can't be the shard's. Every kind of result has the worker's files.
PlayedMatch played_match(const SeriesSettings& settings, int number, const std::string& result);
std::optional<std::string> workers_fault(const std::string& result);
BotFiles workers_files(const std::string& result);

nlohmann::ordered_json run_match_shard(const nlohmann::ordered_json& shard, const jobs::ShouldStop& should_stop);
nlohmann::ordered_json run_trial_shard(const nlohmann::ordered_json& shard, const jobs::ShouldStop& should_stop);
nlohmann::ordered_json run_files_shard(const nlohmann::ordered_json& shard, const jobs::ShouldStop& should_stop);

}  // namespace cathedral::arena
