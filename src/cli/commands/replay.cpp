#include <iostream>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "cli/commands/command.hpp"
#include "cli/play/screen.hpp"
#include "cli/reports/record_report.hpp"
#include "cli/terminal/terminal.hpp"
#include "notation/state.hpp"

namespace cathedral::cli {

namespace {

class Replay : public Command {
public:
    void describe(Flags& flags) override {
        source_.describe_file(flags).required = true;
        source_.describe_defaults(flags);
        source_.describe_game(flags, "the last");
        source_.describe_round(flags, "all; with --move or --json, the last");
        source_.describe_move(flags);
        flags.toggle("--json", json_, "Print only the state at the end, as one line of JSON");
        flags.toggle("--step", step_, "Show the board after each move, and wait for Enter").excludes = {"--json"};
    }

    void run() override {
        if (step_ && source_.reads_standard_input()) throw InputError("--step needs standard input for your keys");
        excerpt_ = source_.excerpt();
        if (json_) {
            std::cout << to_state_json(excerpt_.position()) << '\n';
            return;
        }
        say_all(tell_heading(excerpt_));
        if (step_) return step_through();
        for (std::size_t round = source_.names_moment() ? excerpt_.round : 0; round <= excerpt_.round; ++round)
            show_round(round, round == excerpt_.round ? excerpt_.moves : length_of(round));
    }

private:
    const Record& record() const { return excerpt_.record; }

    std::size_t length_of(std::size_t round) const { return record().match.rounds()[round].turns().size(); }

    void show_round(std::size_t round, std::size_t moves) const {
        say("");
        for (std::size_t move = 0; move <= moves; ++move) say_all(tell_step(record(), round, move));
        show_match(match_at(record(), round, moves));
        if (moves == length_of(round)) say_all(tell_ending(record(), round));
    }

    void step_through() const {
        std::vector<std::pair<std::size_t, std::size_t>> moments;
        std::size_t at = 0;
        for (std::size_t round = 0; round < record().trees.size(); ++round) {
            if (source_.names_moment() && round == excerpt_.round)
                at = moments.size() + (source_.names_move() ? excerpt_.moves : 0);
            for (std::size_t moves = 0; moves <= length_of(round); ++moves) moments.emplace_back(round, moves);
        }
        while (at < moments.size()) {
            const auto [round, moves] = moments[at];
            show_match(match_at(record(), round, moves));
            say_all(tell_step(record(), round, moves));
            if (moves == length_of(round)) say_all(tell_ending(record(), round));
            const std::optional<std::string> answer =
                ask("Enter goes on, b goes back, a number goes to that move, q quits>");
            if (!answer || answer == "q" || answer == "quit") return;
            if (const auto number = parse_int(*answer); number && *number >= 0)
                at = at - moves + std::min(static_cast<std::size_t>(*number), length_of(round));
            else if (answer == "b" || answer == "back")
                at -= at > 0 ? 1 : 0;
            else
                ++at;
        }
    }

    RecordFlags source_;
    Excerpt excerpt_;
    bool json_ = false;
    bool step_ = false;
};

}  // namespace

std::unique_ptr<Command> make_replay() { return std::make_unique<Replay>(); }

}  // namespace cathedral::cli
