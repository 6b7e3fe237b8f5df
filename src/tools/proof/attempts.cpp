#include "tools/proof/attempts.hpp"

#include <algorithm>
#include <numeric>

#include "tools/jobs/json.hpp"
#include "tools/jobs/shard.hpp"
#include "tools/proof/guesses.hpp"

namespace cathedral::proof {

namespace {

// Naming the turn of a win is cheap unless the table has lost it, and giving up then would waste the win.
constexpr std::uint64_t naming_allowance = 4;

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
    for (const std::size_t i : order) {
        const std::uint64_t guess = findings[i].guess;
        findings[i] = make_attempt(prover, question.position, question.goal, job.attempts[i], should_stop);
        findings[i].guess = guess;
        const bool refutes_all = findings[i].verdict == Verdict::lost && job.attempts[i].answer == no_turn;
        if (refutes_all || prover.nodes() >= job.nodes || should_stop()) break;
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
    std::optional<bool> won = answer == no_turn
                                  ? is_won(prover, position, goal, limits)
                                  : prover.at_least_after(position, turn_of(position, answer), goal.margin, limits);
    if (won == true && answer == no_turn && position.to_move() == goal.winner) {
        if (const auto turn =
                prover.turn_reaching(position, goal.margin, {attempt.nodes * naming_allowance, should_stop}))
            answer = code_of(position, *turn);
        else
            won.reset();
    }
    return {!won ? Verdict::too_costly : *won ? Verdict::won : Verdict::lost, answer, prover.nodes() - earlier + 1};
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
    std::vector<std::uint64_t> numbers;
    for (const Finding& found : make_attempts(job, should_stop))
        numbers.insert(numbers.end(),
                       {static_cast<std::uint64_t>(found.verdict), found.answer, found.nodes, found.guess});
    return {{"findings", numbers}, {"cpu_seconds", thread_cpu_seconds() - began}};
}

Findings findings_of(const AttemptJob& job, const std::string& result) {
    return jobs::read_json(result, [&](const jobs::Json& fields) {
        Findings all{{}, fields.at("cpu_seconds")};
        const auto numbers = fields.at("findings").get<std::vector<std::uint64_t>>();
        if (numbers.size() != job.attempts.size() * 4) throw InputError("it has the wrong number of findings");
        for (const Attempt& attempt : job.attempts) {
            const std::uint64_t* four = &numbers[all.findings.size() * 4];
            if (four[0] > static_cast<std::uint64_t>(Verdict::too_costly)) throw InputError("a verdict is unknown");
            const Finding& found = all.findings.emplace_back(
                Finding{static_cast<Verdict>(four[0]), static_cast<TurnCode>(four[1]), four[2], four[3]});
            if (found.verdict != Verdict::won) continue;
            const Position position = after(job.question.position, attempt.reply);
            if (position.to_move() == job.question.goal.winner) turn_of(position, found.answer);
        }
        return all;
    });
}

}  // namespace cathedral::proof
