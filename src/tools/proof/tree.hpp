// Keeps the unfinished top of a proof true to what the workers have found, and stores whatever that finishes.
#pragma once

#include "tools/proof/attempts.hpp"
#include "tools/proof/branch.hpp"
#include "tools/proof/store.hpp"

namespace cathedral::proof {

class Tree {
public:
    // Carries on from `root`, unless that is null. The store must outlive the tree.
    Tree(const Claim& claim, std::shared_ptr<Branch> root, Store& store, std::uint64_t leaf_nodes);

    const std::shared_ptr<Branch>& root() const { return root_; }

    const Goal& goal() const { return goal_; }

    double leaf_nodes() const { return leaf_nodes_; }

    // As of the last settle(), with the branches that were added since.
    std::size_t bytes() const { return bytes_; }

    void record(Branch& branch, const AttemptJob& job, const Findings& findings);

    // Passes wins and refutations up the tree, renews the costs, and picks each choice's current option.
    void settle();

    // Gives the option its branch, which another line may have begun. False if that or the store decides it at once.
    bool split(Branch& parent, Reply& reply, Option& option);

    // Frees the branches of all but the current options. What they had finished stays in the store.
    void forget_idle_options();

private:
    std::shared_ptr<Branch> new_branch(const Position& position) const;
    void record(Branch& branch, Reply& reply, const Attempt& attempt, const Finding& finding);
    void settle(const std::shared_ptr<Branch>& branch);
    void settle_choice(Branch& branch, Reply& reply);
    void list_more_options(const Position& position, Choice& choice);
    void pick_option(Choice& choice) const;

    Goal goal_;
    std::shared_ptr<Branch> root_;
    Store* store_;
    double leaf_nodes_;
    Prover guide_;                                                   // only for its guesses
    std::unordered_map<std::uint64_t, std::weak_ptr<Branch>> open_;  // by hash
    std::uint64_t pass_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace cathedral::proof
