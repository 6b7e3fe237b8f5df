// Checks a proof. Above the leaves it uses only the rules, and nothing of the search that found the proof.
#pragma once

#include "tools/jobs/pool.hpp"
#include "tools/proof/check_log.hpp"
#include "tools/proof/proof.hpp"

namespace cathedral::proof {

// The proof is wrong, or couldn't be shown to be right.
class Flaw : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct VerifySettings {
    std::uint64_t leaf_nodes = 0;  // the most that the prover gets for one leaf
    std::size_t shards_at_once = 1;
    int table_megabytes = 1;
    bool exact = false;  // whether the solver alone judges the leaves, in place of the prover
    CheckLog* log = nullptr;
};

struct VerifyProgress {
    std::uint64_t leaves = 0;  // checked so far
    double share = 0;          // of the work
    double cpu_seconds = 0;

    // The parts of those that were taken from the log.
    std::uint64_t logged_leaves = 0;
    double logged_share = 0;
};

// Far more than the search allowed a leaf, since another prover, or one with an empty table, may take longer.
std::uint64_t usual_leaf_cap(const Proof& proof);

// That every reply is answered by a legal turn, and every link is sound. Throws Flaw. False if it was stopped.
bool check_tree(const Proof& proof, const jobs::ShouldStop& should_stop);

// That the prover finds each leaf won. For a proof that passed check_tree. Throws Flaw. False if it was stopped.
bool check_leaves(const Proof& proof, const VerifySettings& settings, jobs::Pool& pool,
                  const jobs::ShouldStop& should_stop, const std::function<void(const VerifyProgress&)>& progress);

nlohmann::ordered_json run_leaf_shard(const nlohmann::ordered_json& fields, const jobs::ShouldStop& should_stop);

}  // namespace cathedral::proof
