// The unfinished top of a proof. Every cost is in the prover's nodes, and only orders the work.
#pragma once

#include <memory>

#include "tools/proof/node.hpp"

namespace cathedral::proof {

struct Branch;

// One of the winner's tries.
struct Option {
    enum class Stage : std::uint8_t { untried, too_costly, refuted };  // too costly for a leaf

    TurnCode answer = no_turn;
    Stage stage = Stage::untried;
    int rotation = 0;  // of the branch
    double left = 0;   // the expected cost of finishing it
    double spent = 0;  // apart from the branch
    std::shared_ptr<Branch> branch;
};

// A position that was too costly for a leaf. One option must be proven, or all refuted.
struct Choice {
    std::vector<Option> options;  // listed cheapest first, a few at a time
    bool all_listed = false;
    bool is_sure = false;      // the current option is known to win
    std::size_t current = 0;   // the option being worked on
    double direct_budget = 0;  // of the last attempt at the position as a whole
    double direct_spent = 0;
};

struct Reply {
    Entry entry;
    bool answered = false;
    bool is_twin = false;  // it is another reply turned, and waits for that one's answer
    double guess = 0;      // the prover's
    double left = 0;
    std::unique_ptr<Choice> choice;
};

// A node in the making. Every reply must be answered, or one found that can't be.
struct Branch {
    Position position;
    std::vector<Reply> replies;
    bool surveyed = false;
    bool refuted = false;
    std::optional<std::uint64_t> node;  // once it is in the store

    double leaf_effort = 0;   // of its leaves
    double attempted = 0;     // spent on first attempts at replies
    double foreseen = 0;      // what those were expected to cost
    double closed_spent = 0;  // on choices that have since been made
    double closed_foreseen = 0;

    // Worked out anew before each wave of shards.
    double spent = 0;
    double left = 0;
    std::uint64_t settled_in = 0;
    std::uint64_t planned_in = 0;
};

inline double spent_on(const Option& option) { return option.spent + (option.branch ? option.branch->spent : 0); }

inline double spent_on(const Choice& choice) {
    double spent = choice.direct_spent;
    for (const Option& option : choice.options) spent += spent_on(option);
    return spent;
}

}  // namespace cathedral::proof
