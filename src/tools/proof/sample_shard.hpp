// The shard of `estimate`: one random path down a proof, whose costs are multiplied up to stand for all of it.
#pragma once

#include "tools/jobs/pool.hpp"
#include "tools/proof/shard_parts.hpp"

namespace cathedral::proof {

struct Sample {
    double seconds = 0;        // of CPU time, for the whole proof
    double nodes = 0;          // likewise, and the same on every machine
    bool is_cut = false;       // it met its cap or found no win, so both count only what it saw
    double spent_seconds = 0;  // on the sample itself
};

std::string sample_shard(const Question& question, std::uint64_t leaf_nodes, std::uint64_t seed);

nlohmann::ordered_json run_sample_shard(const nlohmann::ordered_json& fields, const jobs::ShouldStop& should_stop);

// Throws InputError, or one of the JSON library's errors.
Sample read_sample(const nlohmann::ordered_json& fields);

}  // namespace cathedral::proof
