// What the shards of proving, verifying and estimating have in common.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "prover/prover.hpp"
#include "tools/proof/claim.hpp"

namespace cathedral::proof {

inline constexpr std::uint64_t default_leaf_nodes = 1'000'000;

struct Question {
    Position position;
    Goal goal;
    int table_megabytes = 1;
};

nlohmann::ordered_json question_json(const Question& question);
Question read_question(const nlohmann::ordered_json& fields);

double thread_cpu_seconds();

}  // namespace cathedral::proof
