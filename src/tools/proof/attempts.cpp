#include "tools/proof/attempts.hpp"

#include <algorithm>
#include <numeric>

#include "tools/jobs/json.hpp"
#include "tools/jobs/shard.hpp"

namespace cathedral::proof {

namespace {

// Naming the turn of a win is cheap unless the table has lost it, and giving up then would waste the win.
constexpr std::uint64_t naming_allowance = 4;

// An attempt at a leaf begins with a glance, and goes on while the guess is within this many leaves.
constexpr std::uint64_t glance_nodes = 10'000;
constexpr double most_leaves_guessed = 3;

// After so many attempts that were too costly, a shard reports back, as the winner's last move may be worth dropping.
constexpr int failures_per_shard = 3;

// The winner is not to move.
std::optional<bool> is_won_unmoved(Prover& prover, const Position& position, const Goal& goal,
                                   const SolveLimits& limits) {
    if (position.is_over()) return goal.is_met_by(position);
    const std::optional<bool> escapes = prover.at_least(position, 1 - goal.margin, limits);
    return escapes ? std::optional(!*escapes) : std::nullopt;
}

// `asked` is the position, or an exchange that reaches it. A win sets the answer.
template <class Asked>
std::optional<bool> find_answer(Prover& prover, const Asked& asked, const Position& position, const Goal& goal,
                                const SolveLimits& limits, TurnCode& answer) {
    const std::optional<bool> won = prover.at_least(asked, goal.margin, limits);
    if (won != true) return won;
    const auto turn = prover.turn_reaching(asked, goal.margin, {limits.nodes * naming_allowance, limits.should_stop});
    if (!turn) return std::nullopt;
    answer = code_of(position, *turn);
    return true;
}

// Looking ahead gets this share of what the position has cost or is guessed to.
constexpr double looking_share = 0.1;
constexpr double max_looking_nodes = 16e6;

// The first attempt at a reply. If that is no use, it finds the tries with which to go on.
Finding meet_reply(Prover& prover, const Question& question, const Attempt& attempt,
                   const jobs::ShouldStop& should_stop) {
    const Goal& goal = question.goal;
    const Position position = after(question.position, attempt.reply);
    Finding finding = attempt_leaf(prover, question.position, goal, attempt.reply, attempt.nodes, should_stop);
    if (finding.verdict != Verdict::too_costly || position.to_move() != goal.winner) return finding;
    const std::uint64_t earlier = prover.nodes();
    const double stake = std::max(static_cast<double>(attempt.nodes), expected_cost(prover, position, goal));
    const double nodes = std::min(looking_share * stake, max_looking_nodes);
    finding.prospects = look_ahead(prover, position, goal, nodes, should_stop);
    finding.nodes += prover.nodes() - earlier;
    return finding;
}

std::vector<Finding> make_attempts(const AttemptJob& job, const jobs::ShouldStop& should_stop) {
    const Question& question = job.question;
    Prover prover(static_cast<std::size_t>(question.table_megabytes) << 20);
    std::vector<Finding> findings(job.attempts.size());
    std::vector<std::size_t> order(findings.size());
    std::iota(order.begin(), order.end(), 0);
    if (job.survey) {
        for (const std::size_t i : order)
            findings[i].guess = static_cast<std::uint64_t>(
                expected_cost(prover, after(question.position, job.attempts[i].reply), question.goal));
        std::stable_sort(order.begin(), order.end(),
                         [&](std::size_t a, std::size_t b) { return findings[a].guess > findings[b].guess; });
    }
    std::uint64_t spent = 0;
    int failures = 0;
    for (const std::size_t i : order) {
        const Attempt& attempt = job.attempts[i];
        const std::uint64_t guess = findings[i].guess;
        const bool is_first = attempt.answer == no_turn && attempt.nodes <= job.nodes;
        findings[i] = is_first ? meet_reply(prover, question, attempt, should_stop)
                               : make_attempt(prover, question.position, question.goal, attempt, should_stop);
        findings[i].guess = guess;
        spent += findings[i].nodes;
        const bool refutes_all = findings[i].verdict == Verdict::lost && attempt.answer == no_turn;
        failures += findings[i].verdict == Verdict::too_costly ? 1 : 0;
        if (refutes_all || failures == failures_per_shard || spent >= leaves_per_shard * job.nodes || should_stop())
            break;
    }
    return findings;
}

}  // namespace

Finding make_attempt(Prover& prover, const Position& before_reply, const Goal& goal, const Attempt& attempt,
                     const jobs::ShouldStop& should_stop) {
    const Position position = after(before_reply, attempt.reply);
    const SolveLimits limits{attempt.nodes, should_stop};
    const std::uint64_t earlier = prover.nodes();
    TurnCode answer = attempt.answer;
    std::optional<bool> won;
    if (answer != no_turn)
        won = prover.at_least_after(position, turn_of(position, answer), goal.margin, limits);
    else if (position.to_move() != goal.winner)
        won = is_won_unmoved(prover, position, goal, limits);
    else if (attempt.reply == no_turn)
        won = find_answer(prover, position, position, goal, limits, answer);
    else
        won = find_answer(prover, Exchange{before_reply, turn_of(before_reply, attempt.reply)}, position, goal, limits,
                          answer);
    return {!won ? Verdict::too_costly : *won ? Verdict::won : Verdict::lost, answer, prover.nodes() - earlier + 1};
}

Finding attempt_leaf(Prover& prover, const Position& before_reply, const Goal& goal, TurnCode reply,
                     std::uint64_t leaf_nodes, const jobs::ShouldStop& should_stop) {
    const double dearest = most_leaves_guessed * static_cast<double>(leaf_nodes);
    for (std::uint64_t spent = 0;;) {
        const std::uint64_t nodes = std::min(std::max(2 * spent, glance_nodes), leaf_nodes - spent);
        Finding finding = make_attempt(prover, before_reply, goal, {reply, no_turn, nodes}, should_stop);
        finding.nodes = spent += finding.nodes;
        if (finding.verdict != Verdict::too_costly || spent >= leaf_nodes || should_stop() ||
            expected_cost(prover, after(before_reply, reply), goal) > dearest)
            return finding;
    }
}

std::string to_shard(const AttemptJob& job) {
    std::vector<std::uint64_t> numbers;
    for (const Attempt& attempt : job.attempts)
        numbers.insert(numbers.end(), {attempt.reply, attempt.answer, attempt.nodes});
    jobs::Json fields = question_json(job.question);
    fields.update({{"nodes", job.nodes}, {"survey", job.survey}, {"attempts", numbers}});
    return jobs::shard_text("attempts", Prover::signature(), fields);
}

jobs::Json run_attempt_shard(const jobs::Json& fields, const jobs::ShouldStop& should_stop) {
    const double began = thread_cpu_seconds();
    AttemptJob job{read_question(fields), {}, fields.at("nodes"), fields.at("survey")};
    const auto given = fields.at("attempts").get<std::vector<std::uint64_t>>();
    for (std::size_t i = 0; i + 2 < given.size(); i += 3)
        job.attempts.push_back({static_cast<TurnCode>(given[i]), static_cast<TurnCode>(given[i + 1]), given[i + 2]});
    jobs::Json findings = jobs::Json::array();
    for (const Finding& found : make_attempts(job, should_stop)) {
        jobs::Json& numbers = findings.emplace_back(jobs::Json{found.verdict, found.answer, found.nodes, found.guess});
        for (const Prospect& prospect : found.prospects) numbers.push_back({prospect.answer, prospect.nodes});
    }
    return {{"findings", findings}, {"cpu_seconds", thread_cpu_seconds() - began}};
}

Findings findings_of(const AttemptJob& job, const std::string& result) {
    return jobs::read_json(result, [&](const jobs::Json& fields) {
        Findings all{{}, fields.at("cpu_seconds")};
        for (const Attempt& attempt : job.attempts) {
            const jobs::Json& numbers = fields.at("findings").at(all.findings.size());
            const int verdict = jobs::read_number(numbers.at(0), 0, static_cast<int>(Verdict::too_costly));
            Finding& found = all.findings.emplace_back(
                Finding{static_cast<Verdict>(verdict), numbers.at(1), numbers.at(2), numbers.at(3)});
            if (found.verdict == Verdict::skipped) continue;
            const Position position = after(job.question.position, attempt.reply);
            if (position.to_move() != job.question.goal.winner) continue;
            if (found.verdict == Verdict::won) turn_of(position, found.answer);
            for (std::size_t i = 4; i < numbers.size(); ++i)
                turn_of(position, found.prospects.emplace_back(Prospect{numbers[i].at(0), numbers[i].at(1)}).answer);
        }
        return all;
    });
}

}  // namespace cathedral::proof
