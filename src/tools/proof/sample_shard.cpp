#include "tools/proof/sample_shard.hpp"

#include <cmath>
#include <utility>

#include "tools/jobs/json.hpp"
#include "tools/jobs/shard.hpp"
#include "tools/proof/attempts.hpp"
#include "tools/proof/sampling.hpp"

namespace cathedral::proof {

namespace {

// Of a position's replies, so many are looked at, and of those so many are attempted.
constexpr std::size_t replies_guessed = 32;
constexpr std::size_t replies_attempted = 3;

// Far less than `prove` spends on looking ahead, or a sample would take too long.
constexpr double sample_looking_share = 0.1;
constexpr double max_sample_looking_nodes = 300'000;

// A sample's cap, in attempts that were too costly or found a loss.
constexpr int max_failed_attempts = 24;

class Sampler {
public:
    Sampler(const Question& question, std::uint64_t leaf_nodes, std::uint64_t seed, const jobs::ShouldStop& should_stop)
        : goal_(question.goal),
          leaf_nodes_(leaf_nodes),
          should_stop_(&should_stop),
          prover_(static_cast<std::size_t>(question.table_megabytes) << 20),
          random_(seed) {}

    Sample sample(const Position& position) && {
        if (!(position.mover() == goal_.winner ? follow_first_turn(position) : follow_replies(position, 1)))
            sample_.is_cut = true;
        return sample_;
    }

private:
    // Adds the work since the last call, as if it had been done `weight` times.
    void charge(double weight) {
        const double now = thread_cpu_seconds();
        sample_.seconds += weight * (now - std::exchange(charged_seconds_, now));
        sample_.nodes += weight * static_cast<double>(prover_.nodes() - std::exchange(charged_nodes_, prover_.nodes()));
    }

    // As in `prove`, a claim's first turn is never a leaf.
    bool follow_first_turn(const Position& position) {
        const Finding finding = attempt(position, no_turn);
        charge(1);
        if (finding.verdict == Verdict::won) return follow_replies(after(position, finding.answer), 1);
        return finding.verdict != Verdict::lost && follow_tries(position, 1);
    }

    // These are false if the position turns out to be lost. It stands for `weight` positions of the proof.
    bool follow_replies(const Position& position, double weight) {
        if (position.is_over()) return goal_.is_met_by(position);
        const std::vector<TurnCode> replies = replies_in(position, goal_.winner);
        // The root, since a reply that is merely fair can be as costly as the best.
        std::vector<double> strengths = chances_of(position, replies);
        for (double& strength : strengths) strength = std::sqrt(strength);
        const std::vector<Draw> seen = draw_some(strengths, replies_guessed, random_);
        charge(weight);
        std::vector<double> shares;
        for (const Draw& draw : seen) {
            shares.push_back(expected_cost(prover_, after(position, replies[draw.index]), goal_) * draw.weight);
            charge(weight * draw.weight);
        }

        // Of the replies that are too costly for a leaf, one is followed on behalf of them all.
        TurnCode hard = no_turn;
        double hard_weight = 0;
        for (const Draw& draw : draw_some(shares, replies_attempted, random_)) {
            const double stands_for = draw.weight * seen[draw.index].weight;
            const TurnCode reply = replies[seen[draw.index].index];
            const Verdict verdict = attempt(position, reply).verdict;
            charge(weight * stands_for);
            if (verdict == Verdict::lost) return false;
            if (verdict == Verdict::won) continue;
            hard_weight += stands_for;
            if (random_.fraction() * hard_weight < stands_for) hard = reply;
        }
        return hard_weight == 0 || follow_tries(after(position, hard), weight * hard_weight);
    }

    bool follow_tries(const Position& position, double weight) {
        if (position.mover() != goal_.winner) return follow_replies(position, weight);
        // Every sample would repeat it for the first building.
        const double nodes =
            position.occupied() == position.cathedral()
                ? 0
                : std::min(sample_looking_share * expected_cost(prover_, position, goal_), max_sample_looking_nodes);
        // If these are all refuted, the position is taken to be lost.
        for (const Prospect& next : look_ahead(prover_, position, goal_, nodes, *should_stop_)) {
            if (failed_attempts_ >= max_failed_attempts || (*should_stop_)()) {
                sample_.is_cut = true;
                return true;
            }
            if (follow_replies(after(position, next.answer), weight)) return true;
        }
        return false;
    }

    Finding attempt(const Position& position, TurnCode reply) {
        Finding finding = attempt_leaf(prover_, position, goal_, reply, leaf_nodes_, *should_stop_);
        if (finding.verdict != Verdict::won) ++failed_attempts_;
        return finding;
    }

    Goal goal_;
    std::uint64_t leaf_nodes_;
    const jobs::ShouldStop* should_stop_;
    Prover prover_;
    Random random_;
    Sample sample_;
    int failed_attempts_ = 0;
    std::uint64_t charged_nodes_ = 0;
    double charged_seconds_ = thread_cpu_seconds();
};

}  // namespace

std::string sample_shard(const Question& question, std::uint64_t leaf_nodes, std::uint64_t seed) {
    jobs::Json fields = question_json(question);
    fields.update({{"nodes", leaf_nodes}, {"seed", seed}});
    return jobs::shard_text("sample", Prover::signature(), fields);
}

jobs::Json run_sample_shard(const jobs::Json& fields, const jobs::ShouldStop& should_stop) {
    const double began = thread_cpu_seconds();
    const Question question = read_question(fields);
    const Sample sample =
        Sampler(question, fields.at("nodes"), fields.at("seed"), should_stop).sample(question.position);
    return {{"seconds", sample.seconds},
            {"nodes", sample.nodes},
            {"cut", sample.is_cut},
            {"cpu_seconds", thread_cpu_seconds() - began}};
}

Sample read_sample(const jobs::Json& fields) {
    return {fields.at("seconds"), fields.at("nodes"), fields.at("cut"), fields.at("cpu_seconds")};
}

}  // namespace cathedral::proof
