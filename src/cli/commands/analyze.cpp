#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/commands/command.hpp"
#include "cli/flags/engine_flags.hpp"
#include "cli/flags/game_flags.hpp"
#include "cli/flags/query_stream.hpp"
#include "cli/reports/analysis_report.hpp"
#include "cli/terminal/interrupt.hpp"
#include "engine/levels.hpp"

namespace cathedral::cli {

namespace {

constexpr int max_lines = 100;

// The flags that each line of a stream may change, apart from the limit.
struct AnalysisQuery {
    GameFlags game;
    int lines = 5;
    std::optional<int> lead;

    void describe(Flags& flags) {
        game.describe(flags);
        flags.integer("--lines", "N", lines, 1, max_lines, "Report up to this many moves");
        flags.integer("--lead", "N", lead, -max_lead, max_lead,
                      "This is a match's last round, and the mover is N points ahead");
    }

    Position position() const {
        const Position position = game.round().position();
        if (position.is_over()) throw InputError("the round is over, so there is nothing to analyse");
        return position;
    }

    Request within(Request limit) const {
        limit.lines = lines;
        limit.lead = lead;
        return limit;
    }
};

class Analyze : public Command {
public:
    void describe(Flags& flags) override {
        query_.describe(flags);
        engine_.describe(flags, "until Ctrl-C or a proof, or 8 in a stream");
        flags.integer("--interval", "MS", interval_, 0, 86'400'000, "Report no more often than this");
        flags.toggle("--json", json_, "Print one line of JSON for each report");
        describe_stream(flags, stream_);
    }

    void run() override {
        if (stream_) return answer_stream();
        const Position position = query_.position();
        const auto report = [&](const Analysis& analysis, Stage stage) {
            std::cout << (json_ ? analysis_json(position, analysis, stage).dump()
                                : analysis_text(position, analysis, stage))
                      << '\n'
                      << std::flush;
        };

        Request request = query_.within(engine_.limit().value_or(Request()));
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
    void answer_stream() const {
        Engine engine(engine_.options());
        const Request usual_limit = engine_.limit().value_or(level_request(highest_level));
        answer_queries({"lines", "lead", "level", "playouts", "movetime"}, [&](const ReadQuery& read) {
            AnalysisQuery query = query_;
            EngineFlags effort;
            Flags flags;
            query.describe(flags);
            effort.describe(flags, "");
            read(flags);
            const Position position = query.position();
            const Request request = query.within(effort.limit().value_or(usual_limit));
            return analysis_json(position, engine.analyze(position, request), Stage::final);
        });
    }

    AnalysisQuery query_;
    EngineFlags engine_;
    int interval_ = 1000;
    bool json_ = false;
    bool stream_ = false;
};

}  // namespace

std::unique_ptr<Command> make_analyze() { return std::make_unique<Analyze>(); }

}  // namespace cathedral::cli
