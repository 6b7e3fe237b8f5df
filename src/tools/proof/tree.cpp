#include "tools/proof/tree.hpp"

#include <algorithm>
#include <cmath>

#include "rules/position_key.hpp"
#include "tools/proof/guesses.hpp"

namespace cathedral::proof {

namespace {

constexpr std::size_t guide_bytes = std::size_t{1} << 20;
constexpr std::size_t first_options = 12;

// What is too costly for a leaf is taken to cost at least this many leaves.
constexpr double leaves_per_failure = 3;

// The current option is kept until it looks this many times as costly as another, so that work isn't spread thin.
constexpr double loyalty = 2;

std::size_t bytes_of(const Branch& branch) { return sizeof(Branch) + 128 + branch.replies.capacity() * sizeof(Reply); }

bool is_live(const Option& option) { return option.stage != Option::Stage::refuted; }

bool is_untried(const Option& option) { return option.stage == Option::Stage::untried; }

Option& option_for(Choice& choice, TurnCode answer) {
    for (Option& option : choice.options)
        if (option.answer == answer) return option;
    return choice.options.emplace_back(Option{answer});
}

void close_reply(Branch& branch, Reply& reply, TurnCode answer, std::optional<Link> next) {
    reply.entry.answer = answer;
    reply.entry.next = next;
    reply.answered = true;
    if (reply.choice) {
        branch.closed_spent += spent_on(*reply.choice);
        branch.closed_foreseen += reply.guess;
    }
    reply.choice.reset();
}

void drop_branch(Option& option) {
    option.spent = spent_on(option);
    option.branch.reset();
}

Reply& reply_for(Branch& branch, TurnCode code) {
    return *std::partition_point(branch.replies.begin(), branch.replies.end(),
                                 [&](const Reply& other) { return other.entry.reply < code; });
}

// An empty city is the same every way round, so only one cathedral in four needs a search.
void answer_twins(Branch& branch) {
    if (branch.position.occupied() != 0 || Symmetry(1)(branch.position) != branch.position) return;
    for (Reply& reply : branch.replies) {
        if (reply.answered || reply.entry.reply == no_turn) continue;
        const Position position = after(branch.position, reply.entry.reply);
        const Upright upright(position);
        const Symmetry turn(upright.rotation);
        const Reply& original =
            reply_for(branch, code_of(branch.position, turned(turn, turn_of(branch.position, reply.entry.reply))));
        reply.is_twin = &original != &reply;
        if (!original.answered) continue;
        TurnCode answer = original.entry.answer;
        if (answer != no_turn) answer = code_of(position, turned(turn.inverse(), turn_of(upright.position, answer)));
        std::optional<Link> next = original.entry.next;
        if (next) next->rotation = (next->rotation + upright.rotation) % 4;
        close_reply(branch, reply, answer, next);
    }
}

}  // namespace

Tree::Tree(const Claim& claim, std::shared_ptr<Branch> root, Store& store, std::uint64_t leaf_nodes)
    : goal_(claim.goal),
      root_(root ? std::move(root) : new_branch(claim.position())),
      store_(&store),
      leaf_nodes_(static_cast<double>(leaf_nodes)),
      guide_(guide_bytes) {}

std::shared_ptr<Branch> Tree::new_branch(const Position& position) const {
    auto branch = std::make_shared<Branch>(Branch{position});
    const std::vector<TurnCode> codes = replies_in(position, goal_.winner);
    branch->replies.reserve(codes.size());
    for (const TurnCode code : codes) branch->replies.push_back({{code}});
    return branch;
}

void Tree::record(Branch& branch, const AttemptJob& job, const Findings& findings) {
    for (std::size_t i = 0; i < job.attempts.size(); ++i) {
        Reply& reply = reply_for(branch, job.attempts[i].reply);
        const Finding& finding = findings.findings[i];
        if (job.survey) reply.guess = static_cast<double>(finding.guess);
        if (!reply.answered && finding.verdict != Verdict::skipped) record(branch, reply, job.attempts[i], finding);
    }
    branch.surveyed = true;
}

void Tree::record(Branch& branch, Reply& reply, const Attempt& attempt, const Finding& finding) {
    const auto nodes = static_cast<double>(finding.nodes);
    if (attempt.answer != no_turn) {
        Option& option = option_for(*reply.choice, attempt.answer);
        option.spent += nodes;
        option.left = std::max(option.left, leaves_per_failure * leaf_nodes_);
        option.stage = finding.verdict == Verdict::lost ? Option::Stage::refuted : Option::Stage::too_costly;
    } else if (reply.choice) {
        reply.choice->direct_spent += nodes;
        reply.choice->direct_budget = static_cast<double>(attempt.nodes);
    } else {
        branch.attempted += nodes;
        branch.foreseen += std::min(reply.guess, finding.verdict == Verdict::too_costly ? nodes : leaf_nodes_);
    }
    if (finding.verdict == Verdict::lost) {
        if (attempt.answer == no_turn) branch.refuted = true;
        return;
    }

    // A claim's first turn is never a leaf, or there would be nothing for anyone to check.
    const bool is_first_turn = &branch == root_.get() && attempt.reply == no_turn;
    if (finding.verdict == Verdict::won && !is_first_turn && static_cast<double>(attempt.nodes) <= leaf_nodes_) {
        branch.leaf_effort += nodes;
        return close_reply(branch, reply, finding.answer, std::nullopt);
    }
    if (!reply.choice) {
        reply.choice = std::make_unique<Choice>(Choice{.direct_budget = leaf_nodes_});
        for (const Prospect& prospect : finding.prospects)
            option_for(*reply.choice, prospect.answer).left = std::max(prospect.nodes, leaf_nodes_);
        if (!finding.prospects.empty()) reply.guess = finding.prospects.front().nodes;
        reply.guess = std::max(reply.guess, leaves_per_failure * leaf_nodes_);
    }
    if (finding.verdict != Verdict::won || reply.choice->is_sure) return;
    Choice& choice = *reply.choice;
    Option& sure = option_for(choice, finding.answer);
    sure.stage = Option::Stage::too_costly;
    sure.left = nodes;
    choice.current = static_cast<std::size_t>(&sure - choice.options.data());
    choice.is_sure = true;
}

void Tree::settle() {
    ++pass_;
    bytes_ = 0;
    open_.clear();
    settle(root_);
}

void Tree::settle(const std::shared_ptr<Branch>& branch) {
    if (std::exchange(branch->settled_in, pass_) == pass_ || branch->node) return;
    open_[key_of(branch->position).hash()] = branch;
    bytes_ += bytes_of(*branch);

    for (Reply& reply : branch->replies)
        if (reply.choice && !branch->refuted) settle_choice(*branch, reply);
    answer_twins(*branch);

    // The guesses for the replies to come are corrected by how those before them turned out.
    const double correction = (branch->attempted + leaf_nodes_ / 8) / (branch->foreseen + leaf_nodes_ / 8);
    const double choice_correction =
        (branch->closed_spent + 10 * leaf_nodes_) / (branch->closed_foreseen + 10 * leaf_nodes_);
    bool finished = true;
    double open_spent = 0;
    branch->left = 0;
    for (Reply& reply : branch->replies) {
        if (reply.answered) continue;
        finished = false;
        if (reply.choice) {
            const double spent = spent_on(*reply.choice);
            open_spent += spent;
            if (spent == 0) reply.left = reply.guess * choice_correction;
        } else {
            reply.left = reply.guess * (reply.guess > leaf_nodes_ ? choice_correction : correction);
        }
        branch->left += reply.left;
    }
    branch->spent = branch->attempted + branch->closed_spent + open_spent;
    if (!finished || branch->refuted) return;
    Node node{branch->position, static_cast<std::uint64_t>(branch->leaf_effort)};
    for (const Reply& reply : branch->replies) node.entries.push_back(reply.entry);
    branch->node = store_->add(node);
}

void Tree::settle_choice(Branch& branch, Reply& reply) {
    Choice& choice = *reply.choice;
    for (Option& option : choice.options) {
        if (!option.branch) continue;
        settle(option.branch);
        if (option.branch->node)
            return close_reply(branch, reply, option.answer, Link{*option.branch->node, option.rotation});
        if (option.branch->surveyed) option.left = option.branch->left;
        if (option.branch->refuted) option.stage = Option::Stage::refuted;
        if (!is_live(option)) drop_branch(option);
    }
    if (choice.is_sure && !is_live(choice.options[choice.current]))
        throw std::logic_error("the prover both proved and refuted a turn");
    while (!choice.is_sure && !choice.all_listed &&
           std::none_of(choice.options.begin(), choice.options.end(), is_untried))
        list_more_options(after(branch.position, reply.entry.reply), choice);
    bytes_ += sizeof(Choice) + choice.options.capacity() * sizeof(Option);
    if (std::none_of(choice.options.begin(), choice.options.end(), is_live)) {
        branch.refuted = true;
        return;
    }
    if (!choice.is_sure) pick_option(choice);

    // The more that went into other options, the likelier it is that this one will disappoint too.
    const Option& current = choice.options[choice.current];
    const double wasted = choice.is_sure ? 0 : spent_on(choice) - spent_on(current);
    reply.left = std::max({current.left, wasted, current.branch ? 0 : leaves_per_failure * leaf_nodes_});
}

void Tree::list_more_options(const Position& position, Choice& choice) {
    if (position.mover() != goal_.winner) {
        option_for(choice, no_turn).stage = Option::Stage::too_costly;
        choice.all_listed = true;
        return;
    }
    const std::size_t wanted = std::max(first_options, choice.options.size() * 4);
    const std::vector<Try> tries = guide_.tries(position, goal_.margin, wanted);
    for (const Try& next : tries) {
        Option& option = option_for(choice, code_of(position, next.turn));
        if (!is_untried(option)) continue;
        option.left = std::clamp(next.nodes, leaf_nodes_, max_guess);
        const Position reached = after(position, option.answer);
        if (!reached.is_over() && store_->find(Upright(reached))) option = {option.answer, Option::Stage::too_costly};
    }

    // Counted by the rules, since a claim is false only if no turn at all was overlooked.
    const std::vector<TurnCode> all =
        tries.size() < wanted ? replies_in(position, opponent(goal_.winner)) : std::vector<TurnCode>();
    for (const TurnCode code : all)
        if (Option& option = option_for(choice, code); is_untried(option) && option.left == 0) option.left = max_guess;
    choice.all_listed = !all.empty();
}

// Guesses for untried options are too hopeful beside costs that have been met with, so each one begun doubles them.
void Tree::pick_option(Choice& choice) const {
    const auto begun = std::count_if(choice.options.begin(), choice.options.end(),
                                     [](const Option& option) { return is_live(option) && !is_untried(option); });
    const auto cost = [&](std::size_t index) {
        const Option& option = choice.options[index];
        if (!is_live(option)) return HUGE_VAL;
        if (is_untried(option))
            return std::ldexp(std::max(option.left, leaf_nodes_),
                              static_cast<int>(std::min<std::ptrdiff_t>(begun, 64)));
        return index == choice.current ? option.left / loyalty : option.left;
    };
    std::size_t best = choice.current;
    for (std::size_t index = 0; index < choice.options.size(); ++index)
        if (cost(index) < cost(best)) best = index;
    choice.current = best;
}

bool Tree::split(Branch& parent, Reply& reply, Option& option) {
    const Position reached = after(after(parent.position, reply.entry.reply), option.answer);
    option.stage = Option::Stage::too_costly;
    if (reached.is_over()) {
        if (!goal_.is_met_by(reached))
            option.stage = Option::Stage::refuted;
        else
            close_reply(parent, reply, option.answer, std::nullopt);
        return false;
    }
    const Upright upright(reached);
    if (const std::optional<Link> link = store_->find(upright)) {
        close_reply(parent, reply, option.answer, link);
        return false;
    }
    option.rotation = upright.rotation;
    option.branch = open_[upright.hash].lock();
    if (!option.branch || option.branch->position != upright.position) {
        open_[upright.hash] = option.branch = new_branch(upright.position);
        bytes_ += bytes_of(*option.branch);
    }
    return true;
}

void Tree::forget_idle_options() {
    for (const auto& [hash, known] : open_) {
        const std::shared_ptr<Branch> branch = known.lock();
        if (!branch) continue;
        for (Reply& reply : branch->replies)
            for (std::size_t index = 0; reply.choice && index < reply.choice->options.size(); ++index)
                if (index != reply.choice->current) drop_branch(reply.choice->options[index]);
    }
    settle();
}

}  // namespace cathedral::proof
