#include <iostream>
#include <limits>

#include "base/strings.hpp"
#include "cli/commands/command.hpp"
#include "cli/flags/game_flags.hpp"
#include "cli/flags/pool_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "tools/arena/opening.hpp"
#include "tools/arena/report.hpp"

namespace cathedral::cli {

namespace {

constexpr int max_matches = 10'000'000;
constexpr int max_jobs = 128;
constexpr int max_wait = 86'400;
constexpr double max_elo = 2000;

arena::Sprt parse_sprt(const std::string& text) {
    const std::vector<std::string_view> fields = split(text, ',');
    if (fields.size() != 2 && fields.size() != 3)
        throw InputError("expected ELO0,ELO1 or ELO0,ELO1,ERROR, such as 0,20, not " + quote(text));
    arena::Sprt test{parse_real(fields[0], -max_elo, max_elo), parse_real(fields[1], -max_elo, max_elo)};
    if (test.elo0 >= test.elo1) throw InputError("ELO0 must be below ELO1 in " + quote(text));
    if (fields.size() == 3) test.error_rate = parse_real(fields[2], 0.0001, 0.4);
    return test;
}

class MatchCommand : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("A", "COMMAND", settings_.commands[arena::side_a], "A shell command that speaks GTP").required =
            true;
        flags.text("B", "COMMAND", settings_.commands[arena::side_b], "Its opponent; in both, {seed} becomes a number")
            .required = true;
        flags.integer("--matches", "N", settings_.matches, 1, max_matches, "How many matches to play");
        flags.integer("--jobs", "N", settings_.jobs, 1, max_jobs, "How many to play at once");
        describe_rules(flags, settings_.rules);
        flags.integer("--seed", "N", settings_.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                      "Decides the openings and each {seed}");
        flags.integer("--opening-moves", "N", opening_moves_, 0, arena::max_opening_moves,
                      "Random moves that start a round (default: 1 if the cathedral is placed first, or else 2)");
        flags.integer("--clock", "SECONDS", settings_.clock_seconds, 0, max_wait,
                      "Each bot's time for a round; 0 for none");
        flags.integer("--byoyomi", "SECONDS", settings_.byoyomi_seconds, 0, max_wait,
                      "Its time for each move after that");
        flags.real("--timeout", "SECONDS", timeout_, 0.001, max_wait, "The longest wait for an answer off the clock");
        flags.add("--sprt", "ELO0,ELO1", "Stop once it is clear which is nearer to A's lead in Elo",
                  [this](const std::string& text) { settings_.sprt = parse_sprt(text); });
        flags.text("--out", "FOLDER", folder_, "Save the games and results here, and resume from what is there");
        flags.toggle("--json", json_, "Print the report as JSON");
        flags.toggle("--trace", trace_, "Show everything that the bots are sent and that they write");
        workers_.describe_via(flags).excludes = {"--jobs", "--trace"};
    }

    void run() override {
        settings_.timeout = Seconds(timeout_);
        settings_.opening_moves = opening_moves_.value_or(arena::usual_opening_moves(settings_.rules));
        const arena::Series series = play();
        if (series.resumed > 0) std::cerr << "Matches from earlier runs: " << series.resumed << '\n';
        if (series.resumed_unchecked)
            std::cerr << "The program that played them kept no digests, so the bots' files are taken to be the same\n";
        std::cout << (json_ ? arena::json_report(series) + "\n" : arena::text_report(series));
        if (series.bot_change)
            throw std::runtime_error("stopped, as a bot's files are not the same: " + *series.bot_change +
                                     "; no match that was played with the change is counted");
        if (!series.is_finished())
            throw std::runtime_error(folder_ ? "interrupted; the same command resumes"
                                             : "interrupted; a run with --out can be resumed");
    }

private:
    arena::Series play() const {
        const InterruptGuard guard;
        ProgressLog log;
        gtp::Callbacks callbacks{InterruptGuard::raised};
        if (trace_) callbacks.trace = [&](const std::string& line) { log.note(line); };
        const auto progress = [&](const arena::Series& series, const arena::MatchResult& result) {
            if (result.result.ending == Ending::forfeit) log.note(arena::concession_line(result));
            log.status(arena::progress_line(series));
        };
        const std::unique_ptr<jobs::Pool> pool = workers_.has_via() ? workers_.pool(log) : nullptr;
        return arena::play_series(settings_, folder_, callbacks, progress, pool.get());
    }

    arena::SeriesSettings settings_;
    std::optional<int> opening_moves_;
    double timeout_ = settings_.timeout.count();
    std::optional<std::string> folder_;
    bool json_ = false;
    bool trace_ = false;
    PoolFlags workers_;
};

}  // namespace

std::unique_ptr<Command> make_match() { return std::make_unique<MatchCommand>(); }

}  // namespace cathedral::cli
