#include <algorithm>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "base/version.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "tools/jobs/json.hpp"
#include "tools/jobs/shard.hpp"
#include "tools/proof/shard_parts.hpp"
#include "tools/proof/verifier.hpp"

namespace cathedral::proof {

namespace {

constexpr std::uint64_t leaf_cap_ratio = 200;
constexpr std::uint64_t min_leaf_cap = 200'000'000;

// The header can't ask for more than this, so that checking always ends.
constexpr std::uint64_t max_leaf_cap = 20'000'000'000;

// What worked for earlier leaves can lead the prover far astray. So it starts afresh once a leaf has had
// this fraction of the usual cap.
constexpr std::uint64_t first_try_ratio = 32;

constexpr std::uint64_t nodes_per_shard = 40'000'000;

struct LeafShard {
    std::string text;
    std::uint64_t id = 0;  // of what it checks and who judges that, but not of the memory or the cap
    std::size_t leaves = 0;
    double effort = 0;
};

double effort_of(const Node& node) {
    return static_cast<double>(node.effort) + static_cast<double>(node.entries.size());
}

void add_shards(const Proof& proof, const Node& node, const VerifySettings& settings, std::vector<LeafShard>& shards) {
    const std::uint64_t first_try = std::min(usual_leaf_cap(proof) / first_try_ratio, settings.leaf_nodes);
    std::vector<TurnCode> codes;
    for (const Entry& entry : node.entries)
        if (!entry.next) codes.insert(codes.end(), {entry.reply, entry.answer});
    const std::size_t leaves = codes.size() / 2;
    const std::size_t parts = std::min<std::uint64_t>(leaves, node.effort / nodes_per_shard + 1);
    for (std::size_t part = 0; part < parts; ++part) {
        const auto start = [&](std::size_t of) {
            return codes.begin() + static_cast<std::ptrdiff_t>(leaves * of / parts * 2);
        };
        const std::vector<TurnCode> some(start(part), start(part + 1));
        jobs::Json fields = question_json({node.position, proof.claim().goal, 0});
        fields.update({{"exact", settings.exact}, {"leaves", some}});
        const std::uint64_t id = checksum(json_text(fields).append(program_version)) ^ Prover::signature();
        fields.update({{"memory", settings.table_megabytes}, {"nodes", settings.leaf_nodes}, {"first_try", first_try}});
        shards.push_back({jobs::shard_text("leaves", Prover::signature(), fields), id, some.size() / 2,
                          effort_of(node) / static_cast<double>(parts)});
    }
}

// Throws Flaw unless the result is that every leaf was won.
double seconds_to_win(const LeafShard& shard, const std::string& result) {
    return jobs::read_json(result, [&](const jobs::Json& fields) {
        if (fields.at("won") != shard.leaves) throw Flaw(without_controls(fields.at("flaw").get<std::string>()));
        return fields.at("cpu_seconds").get<double>();
    });
}

// Kept apart from the search's way of asking, so that one slip can't fool both.
template <class Judge>
std::optional<bool> holds_at(Judge& judge, const Question& question, TurnCode reply, TurnCode answer,
                             const SolveLimits& limits) {
    const Goal& goal = question.goal;
    const Position replied = after(question.position, reply);
    const Position leaf = after(replied, answer);
    if (leaf.is_over()) return leaf.score(opponent(goal.winner)) - leaf.score(goal.winner) >= goal.margin;
    const bool winner_moves = leaf.mover() == goal.winner;
    // The loser escapes by holding the winner to one point less.
    const int margin = winner_moves ? goal.margin : -(goal.margin - 1);
    const std::optional<bool> reached = [&] {
        if constexpr (std::is_same_v<Judge, Prover>) {
            if (reply != no_turn && answer != no_turn)
                return judge.at_least(
                    Exchange{question.position, turn_of(question.position, reply), turn_of(replied, answer)}, margin,
                    limits);
        }
        return judge.at_least(leaf, margin, limits);
    }();
    if (!reached) return std::nullopt;
    return *reached == winner_moves;
}

std::string leaf_flaw(const Position& replied, TurnCode answer, bool is_lost, std::uint64_t nodes) {
    return "in position " + to_position_string(replied) + ", " +
           (answer == no_turn ? "the winner" : "the answer " + to_string(turn_of(replied, answer))) +
           (is_lost ? " falls short of the margin"
                    : " was not shown to win within --leaf-nodes " + std::to_string(nodes));
}

}  // namespace

std::uint64_t usual_leaf_cap(const Proof& proof) {
    return std::max(std::min(proof.summary().cost.leaf_nodes, max_leaf_cap / leaf_cap_ratio) * leaf_cap_ratio,
                    min_leaf_cap);
}

jobs::Json run_leaf_shard(const jobs::Json& fields, const jobs::ShouldStop& should_stop) {
    const double began = thread_cpu_seconds();
    const Question question = read_question(fields);
    const SolveLimits limits{fields.at("nodes"), should_stop};
    const auto codes = fields.at("leaves").get<std::vector<TurnCode>>();
    std::string flaw;
    std::size_t won = 0;
    const auto check_with = [&](const auto& holds) {
        for (; 2 * won + 1 < codes.size(); ++won) {
            const TurnCode reply = codes[2 * won];
            const TurnCode answer = codes[2 * won + 1];
            const std::optional<bool> verdict = holds(reply, answer);
            if (verdict == true) continue;
            flaw = leaf_flaw(after(question.position, reply), answer, verdict.has_value(), limits.nodes);
            break;
        }
    };
    const std::size_t bytes = static_cast<std::size_t>(question.table_megabytes) << 20;
    if (fields.at("exact")) {
        Solver solver(bytes);
        check_with([&](TurnCode reply, TurnCode answer) { return holds_at(solver, question, reply, answer, limits); });
    } else {
        const SolveLimits brief{fields.at("first_try"), should_stop};
        Prover prover(bytes);
        check_with([&](TurnCode reply, TurnCode answer) {
            if (const std::optional<bool> verdict = holds_at(prover, question, reply, answer, brief)) return verdict;
            prover = Prover(bytes);
            return holds_at(prover, question, reply, answer, limits);
        });
    }
    return {{"won", won}, {"flaw", flaw}, {"cpu_seconds", thread_cpu_seconds() - began}};
}

bool check_leaves(const Proof& proof, const VerifySettings& settings, jobs::Pool& pool,
                  const jobs::ShouldStop& should_stop, const std::function<void(const VerifyProgress&)>& progress) {
    double effort = 0;
    for (std::uint64_t number = 0; number <= proof.root(); ++number) effort += effort_of(proof.node(number));
    VerifyProgress done;
    const auto count = [&](const LeafShard& shard, double seconds) {
        done.cpu_seconds += seconds;
        done.leaves += shard.leaves;
        done.share += shard.effort / effort;
        progress(done);
    };
    const auto was_logged = [&](const LeafShard& shard) {
        const std::optional<double> seconds = settings.log != nullptr ? settings.log->find(shard.id) : std::nullopt;
        if (!seconds) return false;
        done.logged_leaves += shard.leaves;
        done.logged_share += shard.effort / effort;
        count(shard, *seconds);
        return true;
    };
    for (std::uint64_t number = 0; number <= proof.root() && !should_stop();) {
        std::vector<LeafShard> shards;
        while (number <= proof.root() && shards.size() < settings.shards_at_once)
            add_shards(proof, proof.node(number++), settings, shards);
        std::erase_if(shards, was_logged);
        std::vector<std::string> texts;
        texts.reserve(shards.size());
        for (LeafShard& shard : shards) texts.push_back(std::move(shard.text));
        const auto deliver = [&](std::size_t index, const std::string& result) {
            const double seconds = seconds_to_win(shards[index], result);
            if (settings.log != nullptr) settings.log->add(shards[index].id, seconds);
            count(shards[index], seconds);
        };
        pool.run(texts, deliver, should_stop);
    }
    return done.leaves == proof.summary().leaves;
}

}  // namespace cathedral::proof
