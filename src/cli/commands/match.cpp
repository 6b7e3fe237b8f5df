#include <iostream>

#include "base/strings.hpp"
#include "cli/commands/command.hpp"
#include "cli/flags/arena_flags.hpp"
#include "cli/terminal/interrupt.hpp"
#include "tools/arena/report.hpp"

namespace cathedral::cli {

namespace {

constexpr int max_matches = 10'000'000;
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
        flags.text("A", "COMMAND", commands_[arena::side_a], "A shell command that speaks GTP").required = true;
        flags.text("B", "COMMAND", commands_[arena::side_b], "Its opponent; in both, {seed} becomes a number")
            .required = true;
        flags.integer("--matches", "N", matches_, 1, max_matches, "How many matches to play");
        arena_.describe(flags);
        flags.add("--sprt", "ELO0,ELO1", "Stop once it is clear which is nearer to A's lead in Elo",
                  [this](const std::string& text) { sprt_ = parse_sprt(text); });
        flags.toggle("--json", json_, "Print the report as JSON");
    }

    void run() override {
        const arena::Series series = play();
        if (series.resumed > 0) std::cerr << "Matches from earlier runs: " << series.resumed << '\n';
        if (series.resumed_unchecked)
            std::cerr << "The program that played them kept no digests, so the bots' files are taken to be the same\n";
        std::cout << (json_ ? arena::json_report(series) + "\n" : arena::text_report(series));
        arena_.check_ending(series.bot_change, series.is_finished());
    }

private:
    arena::Series play() const {
        arena::SeriesSettings settings = arena_.settings();
        settings.commands = commands_;
        settings.matches = matches_;
        settings.sprt = sprt_;
        const InterruptGuard guard;
        ProgressLog log;
        const auto progress = [&](const arena::Series& series, const arena::MatchResult& result) {
            if (result.result.ending == Ending::forfeit) log.note(arena::concession_line(result));
            log.status(arena::progress_line(series));
        };
        return arena::play_series(settings, arena_.folder(), arena_.callbacks(log), progress, arena_.pool(log).get());
    }

    std::array<std::string, 2> commands_;
    int matches_ = 100;
    ArenaFlags arena_;
    std::optional<arena::Sprt> sprt_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_match() { return std::make_unique<MatchCommand>(); }

}  // namespace cathedral::cli
