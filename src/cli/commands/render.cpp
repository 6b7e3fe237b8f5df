#include "base/input_error.hpp"
#include "cli/commands/command.hpp"
#include "cli/flags/game_flags.hpp"
#include "cli/flags/output_file.hpp"
#include "cli/flags/record_flags.hpp"
#include "display/svg_picture.hpp"

namespace cathedral::cli {

namespace {

class Render : public Command {
public:
    void describe(Flags& flags) override {
        game_.describe(flags);
        source_.describe_file(flags).excludes = {"--position", "--moves"};
        source_.describe_game(flags, "the last");
        source_.describe_round(flags, "the last");
        source_.describe_move(flags);
        output_.describe(flags, "--output", "The file to write (default: standard output)");
    }

    void run() override {
        if (output_.path().value_or("").ends_with(".png")) throw InputError("--output: render writes only SVG");
        if (!source_.has_file()) {
            if (source_.names_part()) throw InputError("--game, --round and --move need a FILE");
            const Round round = game_.round();
            return draw(round, round.turns().size());
        }
        source_.set_defaults({game_.rules(), game_.first_mover()});
        const Excerpt excerpt = source_.excerpt();
        source_.protect_from(output_.path(), false);
        draw(excerpt.record.match.rounds()[excerpt.round], excerpt.moves);
    }

private:
    void draw(const Round& round, std::size_t moves) const {
        const Bitboard last_move = moves > 0 ? round.turns()[moves - 1].move.squares() : 0;
        output_.write(to_svg(round.position_before(moves), last_move));
    }

    GameFlags game_;
    RecordFlags source_;
    OutputFile output_;
};

}  // namespace

std::unique_ptr<Command> make_render() { return std::make_unique<Render>(); }

}  // namespace cathedral::cli
