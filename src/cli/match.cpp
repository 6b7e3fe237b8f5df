#include <iostream>
#include <limits>

#include "cli/command.hpp"
#include "cli/game_flags.hpp"
#include "cli/interrupt.hpp"
#include "cli/pool_flags.hpp"
#include "lab/match/opening.hpp"
#include "lab/match/report.hpp"
#include "rules/text.hpp"

namespace cathedral::cli {

namespace {

constexpr int most_matches = 10'000'000;
constexpr int most_jobs = 128;
constexpr int longest_wait = 86'400;
constexpr double widest_elo = 2000;

lab::Sprt parse_sprt(const std::string& text) {
    const std::vector<std::string_view> fields = split(text, ',');
    if (fields.size() != 2 && fields.size() != 3)
        throw InputError("expected ELO0,ELO1 or ELO0,ELO1,ERROR, such as 0,20, not " + quote(text));
    lab::Sprt test{parse_real(fields[0], -widest_elo, widest_elo), parse_real(fields[1], -widest_elo, widest_elo)};
    if (test.elo0 >= test.elo1) throw InputError("ELO0 must be below ELO1 in " + quote(text));
    if (fields.size() == 3) test.error_rate = parse_real(fields[2], 0.0001, 0.4);
    return test;
}

class MatchCommand : public Command {
public:
    void describe(Flags& flags) override {
        flags.text("A", "COMMAND", settings_.commands[lab::side_a], "A shell command that speaks GTP").required = true;
        flags.text("B", "COMMAND", settings_.commands[lab::side_b], "Its opponent; in both, {seed} becomes a number")
            .required = true;
        flags.integer("--matches", "N", settings_.matches, 1, most_matches, "How many matches to play");
        flags.integer("--jobs", "N", settings_.jobs, 1, most_jobs, "How many to play at once");
        describe_rules(flags, settings_.rules);
        flags.integer("--seed", "N", settings_.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                      "Decides the openings and each {seed}");
        flags.integer("--opening-moves", "N", opening_moves_, 0, lab::most_opening_moves,
                      "Random moves that start a round (default: the cathedral if it comes first, or else 2)");
        flags.integer("--clock", "SECONDS", settings_.clock.main_time, 0, longest_wait, "Each bot's time for a round");
        flags.integer("--byoyomi", "SECONDS", settings_.clock.byoyomi, 0, longest_wait,
                      "Its time for each move after that");
        flags.real("--timeout", "SECONDS", timeout_, 0.001, longest_wait, "The wait for an answer off the clock");
        flags.add("--sprt", "ELO0,ELO1", "Stop once it is clear which is nearer to A's lead in Elo",
                  [this](const std::string& text) { settings_.sprt = parse_sprt(text); });
        flags.text("--out", "FOLDER", folder_, "Save the games and results here, and resume from what is there");
        flags.toggle("--json", json_, "Print the report as JSON");
        flags.toggle("--trace", trace_, "Show everything that the bots are sent and that they write");
        workers_.describe_via(flags).excludes = {"--jobs", "--trace"};
    }

    void run() override {
        settings_.timeout = lab::Seconds(timeout_);
        settings_.opening_moves = opening_moves_.value_or(lab::usual_opening_moves(settings_.rules));
        const lab::Series series = play();
        if (series.resumed > 0) std::cerr << "Matches from earlier runs: " << series.resumed << '\n';
        std::cout << (json_ ? lab::json_report(series) + "\n" : lab::text_report(series));
        if (!series.is_finished())
            throw std::runtime_error(folder_ ? "interrupted; the same command resumes"
                                             : "interrupted; a run with --out can be resumed");
    }

private:
    lab::Series play() const {
        const InterruptGuard guard;
        Bulletin bulletin;
        lab::Supervision supervision{InterruptGuard::raised};
        if (trace_) supervision.trace = [&](const std::string& line) { bulletin.note(line); };
        const auto progress = [&](const lab::Series& series, const lab::MatchResult& result) {
            if (result.concession && !result.concession->resigned) bulletin.note(lab::concession_line(result));
            bulletin.status(lab::progress_line(series));
        };
        const std::unique_ptr<lab::Pool> pool = workers_.has_via() ? workers_.pool(bulletin) : nullptr;
        return lab::play_series(settings_, folder_, supervision, progress, pool.get());
    }

    lab::SeriesSettings settings_;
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
