// What the shards of proving, verifying and estimating have in common.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "prover/prover.hpp"
#include "tools/proof/claim.hpp"

namespace cathedral::proof {

inline constexpr std::uint64_t default_leaf_nodes = 1'000'000;
inline constexpr int max_table_megabytes = 2048;

struct Question {
    Position position;
    Goal goal;
    int table_megabytes = 1;
};

nlohmann::ordered_json question_json(const Question& question);
Question read_question(const nlohmann::ordered_json& fields);

// Whether the winner can force the margin, whoever is to move. The judge is a Prover or a Solver.
template <class Judge>
std::optional<bool> is_won(Judge& judge, const Position& position, const Goal& goal, const SolveLimits& limits) {
    if (position.is_over()) return goal.is_met_by(position);
    if (position.mover() == goal.winner) return judge.at_least(position, goal.margin, limits);
    const std::optional<bool> escapes = judge.at_least(position, 1 - goal.margin, limits);
    return escapes ? std::optional(!*escapes) : std::nullopt;
}

double thread_cpu_seconds();

}  // namespace cathedral::proof
