#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/seconds.hpp"
#include "cli/commands/command.hpp"
#include "cli/flags/engine_flags.hpp"
#include "cli/flags/game_flags.hpp"
#include "cli/flags/query_stream.hpp"
#include "cli/reports/solution_report.hpp"
#include "cli/terminal/interrupt.hpp"
#include "prover/prover.hpp"

namespace cathedral::cli {

namespace {

constexpr double longest_seconds = 365.0 * 24 * 60 * 60;

// For a line with no limit, as one early position would otherwise hold up all that follow it.
constexpr double seconds_in_stream = 60;

Solution solution_of(const std::vector<TurnValue>& turns) {
    Solution solution{turns.front().margin, turns.front().turn};
    for (const TurnValue& value : turns) solution.margin.upper = std::max(solution.margin.upper, value.margin.upper);
    return solution;
}

// The flags that each line of a stream may change.
struct SolveQuery {
    GameFlags game;
    bool all = false;
    std::optional<int> at_least;
    std::optional<double> seconds;
    std::optional<std::uint64_t> nodes;

    void describe(Flags& flags) {
        game.describe(flags);
        flags.toggle("--all", all, "Also find the value of every move");
        flags.integer("--at-least", "N", at_least, -max_lead, max_lead,
                      "Find only whether the mover can force this margin, which is quicker");
        flags.real("--seconds", "S", seconds, 0, longest_seconds,
                   "Stop after this long, with the bounds proven by then");
        flags.integer("--nodes", "N", nodes, 0, UINT64_MAX, "Stop after about this many nodes on each thread");
    }

    SolutionReport answer(Prover& prover) const {
        if (all && at_least) throw InputError("--all excludes --at-least");
        SolutionReport report{game.round().position(), at_least};
        const Position& position = report.position;
        if (position.is_over()) throw InputError("the round is over, so there is nothing to solve");
        const auto began = std::chrono::steady_clock::now();
        const auto elapsed = [began] { return Seconds(std::chrono::steady_clock::now() - began).count(); };
        const SolveLimits limits{nodes.value_or(UINT64_MAX),
                                 [&] { return InterruptGuard::raised() || (seconds && elapsed() >= *seconds); }};
        const std::uint64_t earlier_nodes = prover.nodes();
        if (at_least) {
            report.reached = prover.at_least(position, *at_least, limits);
            if (report.reached == true) report.solution.best = prover.turn_reaching(position, *at_least, limits);
        } else if (all) {
            report.turns = prover.solver().turn_values(position, limits);
            report.solution = solution_of(report.turns);
        } else {
            report.solution = prover.solver().solve(position, limits);
        }
        report.nodes = prover.nodes() - earlier_nodes;
        report.seconds = elapsed();
        return report;
    }
};

class Solve : public Command {
public:
    void describe(Flags& flags) override {
        query_.describe(flags);
        flags.integer("--threads", "N", threads_, 1, max_threads, "Search on this many threads");
        flags.integer("--memory", "MB", megabytes_, 1, Prover::max_megabytes,
                      "The most memory that the search may take");
        flags.toggle("--json", json_, "Print one line of JSON");
        describe_stream(flags, stream_);
    }

    void run() override {
        Prover prover(static_cast<std::size_t>(megabytes_) << 20, threads_);
        if (stream_) return answer_stream(prover);
        const InterruptGuard guard;
        const SolutionReport report = query_.answer(prover);
        std::cout << (json_ ? solution_json(report).dump() + "\n" : solution_text(report));
    }

private:
    void answer_stream(Prover& prover) const {
        answer_queries({"all", "at_least", "seconds", "nodes"}, [&](const ReadQuery& read) {
            SolveQuery query = query_;
            Flags flags;
            query.describe(flags);
            read(flags);
            if (!query.seconds && !query.nodes) query.seconds = seconds_in_stream;
            return solution_json(query.answer(prover));
        });
    }

    SolveQuery query_;
    int threads_ = 1;
    int megabytes_ = 256;
    bool json_ = false;
    bool stream_ = false;
};

}  // namespace

std::unique_ptr<Command> make_solve() { return std::make_unique<Solve>(); }

}  // namespace cathedral::cli
