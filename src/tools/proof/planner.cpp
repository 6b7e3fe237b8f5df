#include "tools/proof/planner.hpp"

#include <algorithm>

namespace cathedral::proof {

namespace {

// A try that is expected to cost more leaves than this is split without an attempt at it as a whole.
constexpr double max_leaves_to_attempt = 4;

// No attempt is longer than this, since the whole wave waits for it, and a kill would lose it.
constexpr double max_refuting_nodes = 64e6;

// With what it has had, so that a reply stays first until it is finished.
double whole_cost(const Reply& reply) { return reply.left + (reply.choice ? spent_on(*reply.choice) : 0); }

class Planner {
public:
    // It plans `least` shards if it can, whatever they stake.
    Planner(Tree& tree, const WaveLimits& limits, std::size_t least)
        : tree_(&tree), limits_(limits), least_(least), leaf_(tree.leaf_nodes()), wave_(tree.root()->settled_in) {}

    std::vector<Task> plan() && {
        plan_branch(tree_->root(), limits_.shards);
        return std::move(tasks_);
    }

private:
    void add(const std::shared_ptr<Branch>& branch, std::vector<Attempt> attempts) {
        const Question question{branch->position, tree_->goal(), limits_.table_megabytes};
        tasks_.push_back(
            {branch, {question, std::move(attempts), static_cast<std::uint64_t>(leaf_), !branch->surveyed}});
    }

    Attempt attempt_at(const Reply& reply, TurnCode answer = no_turn) const {
        return {reply.entry.reply, answer, static_cast<std::uint64_t>(leaf_)};
    }

    // `end` is the number of tasks at which to stop.
    void plan_branch(const std::shared_ptr<Branch>& branch, std::size_t end) {
        if (std::exchange(branch->planned_in, wave_) == wave_ || branch->refuted || branch->node) return;
        std::vector<Reply*> fresh;
        std::vector<Reply*> hard;
        for (Reply& reply : branch->replies)
            if (!reply.answered && !reply.is_twin) (reply.choice ? hard : fresh).push_back(&reply);
        for (auto* replies : {&fresh, &hard})
            std::stable_sort(replies->begin(), replies->end(),
                             [](const Reply* a, const Reply* b) { return whole_cost(*a) > whole_cost(*b); });

        // The try may yet be dropped, so a wave stakes no more on it than it has had.
        const double stake =
            std::min(1 + branch->spent / (leaves_per_shard * leaf_), static_cast<double>(end - tasks_.size()));
        end = std::max(tasks_.size() + static_cast<std::size_t>(stake), least_);

        // Going deeper finds a refutation, and going on finds the cost of the rest. They take turns.
        const bool deeper_first = branch->spent < 2 * branch->attempted;
        if (!deeper_first) plan_fresh(branch, fresh, end);
        for (Reply* reply : hard)
            if (tasks_.size() < end) plan_choice(branch, *reply, end);
        if (deeper_first) plan_fresh(branch, fresh, end);
    }

    void plan_fresh(const std::shared_ptr<Branch>& branch, const std::vector<Reply*>& replies, std::size_t end) {
        for (auto next = replies.begin(); next != replies.end() && tasks_.size() < end;) {
            std::vector<Attempt> attempts;
            // More than a shard is likely to get through, as what it skips costs nothing.
            for (double cost = 0; next != replies.end() && cost < 2 * leaves_per_shard * leaf_; ++next) {
                attempts.push_back(attempt_at(**next));
                if (branch->surveyed) cost += std::min((*next)->left, leaf_);
            }
            add(branch, std::move(attempts));
        }
    }

    void plan_choice(const std::shared_ptr<Branch>& branch, Reply& reply, std::size_t end) {
        Choice& choice = *reply.choice;
        std::size_t refuted = 0;
        double doubt = 0;
        for (const Option& option : choice.options) {
            const bool is_refuted = option.stage == Option::Stage::refuted;
            refuted += is_refuted ? 1 : 0;
            if (&option != &choice.options[choice.current]) doubt += spent_on(option) * (is_refuted ? 2 : 0.5);
        }

        // After much work on other tries the position may well be lost, which the prover shows sooner in one piece.
        const double budget = 4 * choice.direct_budget;
        if (!choice.is_sure && doubt >= budget && budget <= max_refuting_nodes)
            return add(branch, {{reply.entry.reply, no_turn, static_cast<std::uint64_t>(budget)}});

        Option& current = choice.options[choice.current];
        if (current.stage == Option::Stage::untried && (refuted > 0 || current.left <= max_leaves_to_attempt * leaf_)) {
            std::vector<Attempt> attempts{attempt_at(reply, current.answer)};
            for (const Option& option : choice.options)
                if (attempts.size() < refuted && option.stage == Option::Stage::untried && &option != &current)
                    attempts.push_back(attempt_at(reply, option.answer));
            return add(branch, std::move(attempts));
        }
        if (!current.branch) {
            // A full tree grows only along the one line that it needs to get on.
            if (tree_->bytes() > limits_.tree_bytes && !tasks_.empty()) return;
            if (!tree_->split(*branch, reply, current)) return;
        }
        plan_branch(current.branch, end);
    }

    Tree* tree_;
    WaveLimits limits_;
    std::size_t least_;
    double leaf_;
    std::uint64_t wave_;
    std::vector<Task> tasks_;
};

}  // namespace

std::vector<Task> plan_wave(Tree& tree, const WaveLimits& limits) {
    if (tree.bytes() > limits.tree_bytes) tree.forget_idle_options();
    std::vector<Task> tasks = Planner(tree, limits, 0).plan();
    const std::size_t threads = std::min(limits.threads, limits.shards);
    if (tasks.empty() || tasks.size() >= threads) return tasks;

    // Work that may be wasted is better than an idle core.
    tree.settle();
    return Planner(tree, limits, threads).plan();
}

}  // namespace cathedral::proof
