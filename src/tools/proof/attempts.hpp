// The shard of `prove`: attempts at some replies to one position, which share a prover's table.
#pragma once

#include "tools/jobs/pool.hpp"
#include "tools/proof/look_ahead.hpp"
#include "tools/proof/shard_parts.hpp"
#include "tools/proof/turn_code.hpp"

namespace cathedral::proof {

// One proof may answer many replies, but only within a shard. So that has room for many leaves.
inline constexpr std::uint64_t leaves_per_shard = 16;

struct Attempt {
    TurnCode reply = no_turn;
    TurnCode answer = no_turn;  // or else the prover chooses
    std::uint64_t nodes = 0;    // its budget
};

struct AttemptJob {
    Question question;
    std::vector<Attempt> attempts;
    std::uint64_t nodes = 0;  // of a leaf; no attempt begins once a shard's worth is spent
    bool survey = false;      // whether to guess each reply's cost first, and begin with the costliest
};

enum class Verdict : std::uint8_t { skipped, won, lost, too_costly };

struct Finding {
    Verdict verdict = Verdict::skipped;
    TurnCode answer = no_turn;
    std::uint64_t nodes = 0;
    std::uint64_t guess = 0;            // from a survey
    std::vector<Prospect> prospects{};  // for a reply that was too costly for a leaf
};

struct Findings {
    std::vector<Finding> findings;  // one for each attempt
    double cpu_seconds = 0;
};

Finding make_attempt(Prover& prover, const Position& before_reply, const Goal& goal, const Attempt& attempt,
                     const jobs::ShouldStop& should_stop);

// The same with the prover's own answer, except that it gives up as soon as the guess is far beyond the budget.
Finding attempt_leaf(Prover& prover, const Position& before_reply, const Goal& goal, TurnCode reply,
                     std::uint64_t leaf_nodes, const jobs::ShouldStop& should_stop);

std::string to_shard(const AttemptJob& job);

// Throws InputError for a result that can't be the job's.
Findings findings_of(const AttemptJob& job, const std::string& result);

nlohmann::ordered_json run_attempt_shard(const nlohmann::ordered_json& fields, const jobs::ShouldStop& should_stop);

}  // namespace cathedral::proof
