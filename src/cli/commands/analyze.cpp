#include <iostream>

#include "cli/commands/command.hpp"
#include "cli/flags/engine_flags.hpp"
#include "cli/flags/game_flags.hpp"
#include "cli/reports/analysis_report.hpp"
#include "cli/terminal/interrupt.hpp"

namespace cathedral::cli {

namespace {

constexpr int max_lines = 100;

class Analyze : public Command {
public:
    void describe(Flags& flags) override {
        game_.describe(flags);
        engine_.describe(flags, "until Ctrl-C or a proof");
        flags.integer("--lines", "N", lines_, 1, max_lines, "Report up to this many moves");
        flags.integer("--lead", "N", lead_, -max_lead, max_lead,
                      "This is a match's last round, and the mover is N points ahead");
        flags.integer("--interval", "MS", interval_, 0, 86'400'000, "Report no more often than this");
        flags.toggle("--json", json_, "Print one line of JSON for each report");
    }

    void run() override {
        const Position position = game_.round().position();
        if (position.is_over()) throw InputError("the round is over, so there is nothing to analyse");
        const auto report = [&](const Analysis& analysis, Stage stage) {
            const auto write = json_ ? analysis_json : analysis_text;
            std::cout << write(position, analysis, stage) << '\n' << std::flush;
        };

        Request request = engine_.limit().value_or(Request());
        request.lines = lines_;
        request.lead = lead_;
        request.should_stop = [] { return InterruptGuard::raised() || !std::cout; };
        std::chrono::milliseconds next_report(0);
        request.on_progress = [&](const Analysis& analysis) {
            if (analysis.elapsed < next_report) return;
            next_report = analysis.elapsed + std::chrono::milliseconds(interval_);
            report(analysis, Stage::running);
        };
        const InterruptGuard guard;
        report(Engine(engine_.options()).analyze(position, request), Stage::final);
    }

private:
    GameFlags game_;
    EngineFlags engine_;
    int lines_ = 5;
    std::optional<int> lead_;
    int interval_ = 1000;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_analyze() { return std::make_unique<Analyze>(); }

}  // namespace cathedral::cli
