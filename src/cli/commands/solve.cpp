#include <chrono>
#include <iomanip>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/commands/command.hpp"
#include "cli/flags/engine_flags.hpp"
#include "cli/flags/game_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "notation/moves.hpp"
#include "solver/solver.hpp"
#include "text/reasons.hpp"

namespace cathedral::cli {

namespace {

using Clock = std::chrono::steady_clock;
using Json = nlohmann::ordered_json;

constexpr double longest_seconds = 365.0 * 24 * 60 * 60;
constexpr int max_table_megabytes = 2048;  // the largest table that the solver can index

struct Report {
    Solution solution;
    std::vector<TurnValue> turns;
    std::uint64_t nodes = 0;
    double seconds = 0;
};

std::string signed_text(int margin) { return (margin > 0 ? "+" : "") + std::to_string(margin); }

std::string text_of(MarginBounds margin) {
    return signed_text(margin.lower) + (margin.is_exact() ? "" : " to " + signed_text(margin.upper));
}

Json json_of(MarginBounds margin) {
    return {
        {"margin", margin.is_exact() ? Json(margin.lower) : Json()}, {"lower", margin.lower}, {"upper", margin.upper}};
}

void print_json(const Position& position, const Turn& best, const Report& report) {
    Json json = json_of(report.solution.margin);
    json["best"] = to_string(best);
    json["to_move"] = name_of(position.mover());
    json["open_squares"] = count(position.open_ground());
    json["nodes"] = report.nodes;
    json["seconds"] = report.seconds;
    for (const TurnValue& value : report.turns) {
        json["moves"].push_back(json_of(value.margin));
        json["moves"].back()["move"] = to_string(value.turn);
    }
    std::cout << json.dump() << '\n';
}

void print_text(const Position& position, const Turn& best, const Report& report) {
    const MarginBounds margin = report.solution.margin;
    std::cout << "Margin for " << title_of(position.mover()) << ": " << text_of(margin)
              << (margin.is_exact() ? "\nBest move: " : " (stopped before the end)\nBest move so far: ")
              << to_string(best) << '\n'
              << count(position.open_ground()) << " open squares, " << report.nodes << " nodes, " << std::fixed
              << std::setprecision(3) << report.seconds << " s\n";
    if (!report.turns.empty())
        std::cout << '\n'
                  << std::setw(10) << "margin"
                  << "  move\n";
    for (const TurnValue& value : report.turns)
        std::cout << std::setw(10) << text_of(value.margin) << "  " << to_string(value.turn) << '\n';
}

class Solve : public Command {
public:
    void describe(Flags& flags) override {
        game_.describe(flags);
        flags.toggle("--all", all_, "Also find the value of every move");
        flags.real("--seconds", "S", seconds_, 0, longest_seconds,
                   "Stop after this long, with the bounds proven by then");
        flags.integer("--nodes", "N", nodes_, 0, UINT64_MAX, "Stop after about this many nodes on each thread");
        flags.integer("--threads", "N", threads_, 1, max_threads, "Search on this many threads");
        flags.integer("--memory", "MB", megabytes_, 1, max_table_megabytes, "The most memory that the search may take");
        flags.toggle("--json", json_, "Print one line of JSON");
    }

    void run() override {
        const Position position = game_.round().position();
        if (position.is_over()) throw InputError("the round is over, so there is nothing to solve");
        const Report report = solve(position);
        if (const auto best = report.solution.best) (json_ ? print_json : print_text)(position, *best, report);
    }

private:
    Report solve(const Position& position) const {
        const InterruptGuard guard;
        const auto began = Clock::now();
        const auto elapsed = [began] { return std::chrono::duration<double>(Clock::now() - began).count(); };
        const SolveLimits limits{nodes_.value_or(UINT64_MAX),
                                 [&] { return InterruptGuard::raised() || (seconds_ && elapsed() >= *seconds_); }};
        Solver solver(static_cast<std::size_t>(megabytes_) << 20, threads_);
        Report report;
        if (all_) {
            report.turns = solver.turn_values(position, limits);
            report.solution = solution_of(report.turns);
        } else {
            report.solution = solver.solve(position, limits);
        }
        report.nodes = solver.nodes();
        report.seconds = elapsed();
        return report;
    }

    static Solution solution_of(const std::vector<TurnValue>& turns) {
        Solution solution{turns.front().margin, turns.front().turn};
        for (const TurnValue& value : turns)
            solution.margin.upper = std::max(solution.margin.upper, value.margin.upper);
        return solution;
    }

    GameFlags game_;
    bool all_ = false;
    std::optional<double> seconds_;
    std::optional<std::uint64_t> nodes_;
    int threads_ = 1;
    int megabytes_ = 256;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_solve() { return std::make_unique<Solve>(); }

}  // namespace cathedral::cli
