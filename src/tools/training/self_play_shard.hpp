// A generation's self-play, cut into shards.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>

#include "tools/jobs/pool.hpp"
#include "tools/training/self_play.hpp"

namespace cathedral::training {

struct SelfPlayJob {
    std::string weights;           // as in a file
    std::uint64_t first_seed = 0;  // each later round has the next
    int rounds = 0;
    int playouts = 0;
    std::string tuning;
};

// A digest of two small rounds with made-up weights, since a run doesn't depend on the built-in ones.
std::uint64_t self_play_signature();

// Nothing if it was stopped.
std::optional<std::vector<PlayedRound>> play_rounds(const SelfPlayJob& job, jobs::Pool& pool,
                                                    const jobs::ShouldStop& should_stop);

nlohmann::ordered_json run_self_play_shard(const nlohmann::ordered_json& shard, const jobs::ShouldStop& should_stop);

}  // namespace cathedral::training
