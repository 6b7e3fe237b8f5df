#include "engine/review.hpp"

#include <unistd.h>

#include <iostream>

#include "cli/commands/command.hpp"
#include "cli/flags/engine_flags.hpp"
#include "cli/flags/output_file.hpp"
#include "cli/flags/record_flags.hpp"
#include "cli/reports/annotation.hpp"

namespace cathedral::cli {

namespace {

class Review : public Command {
public:
    void describe(Flags& flags) override {
        source_.describe_file(flags).required = true;
        output_.describe(flags, "OUTPUT", "The SGF file to write, which may be FILE (default: standard output)");
        source_.describe_defaults(flags);
        source_.describe_game(flags, "all; the others are copied");
        engine_.describe(flags, "6,000 playouts a move");
    }

    void run() override {
        output_.allow_rewriting(source_.path());
        output_.check();
        // The whole file is checked before any time goes into it. Text takes a fraction of a record's memory.
        std::vector<std::pair<std::string, bool>> games;
        source_.read([&](Record& record, bool is_chosen) { games.emplace_back(to_string(record), is_chosen); });
        source_.protect_from(output_.path(), true);
        Engine engine(engine_.options(review_seed));
        std::string text;
        for (std::size_t index = 0; index < games.size(); ++index) {
            const auto& [sgf, is_chosen] = games[index];
            const std::string name = games.size() > 1 ? "Game " + std::to_string(index + 1) + ", round " : "Round ";
            text += is_chosen ? to_string(reviewed(engine, *RecordReader(sgf).next(), name)) : sgf;
        }
        output_.write(text);
    }

private:
    Record reviewed(Engine& engine, Record record, const std::string& name) const {
        Request effort = engine_.limit().value_or(review_request());
        effort.lines = review_request().lines;
        const bool shows_progress = isatty(STDERR_FILENO) != 0;
        for (std::size_t index = 0; index < record.trees.size(); ++index) {
            const Round& round = record.match.rounds()[index];
            const std::string heading = name + std::to_string(index + 1) + ": ";
            std::size_t judged = 0;
            const auto judgements = review_round(engine, effort, record.match, index, [&] {
                if (shows_progress)
                    std::cerr << heading << "move " << ++judged << " of " << round.turns().size() << '\r';
            });
            annotate(record.trees[index], round, judgements);
            for (const Colour colour : both_colours) std::cerr << heading << sum_up(round, judgements, colour) << '\n';
        }
        return record;
    }

    RecordFlags source_;
    EngineFlags engine_;
    OutputFile output_;
};

}  // namespace

std::unique_ptr<Command> make_review() { return std::make_unique<Review>(); }

}  // namespace cathedral::cli
