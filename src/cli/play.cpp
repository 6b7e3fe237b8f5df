#include "cli/command.hpp"
#include "cli/engine_flags.hpp"
#include "cli/game_flags.hpp"
#include "cli/play/dialogue.hpp"
#include "engine/levels.hpp"
#include "notation/moves.hpp"

namespace cathedral::cli {

namespace {

class Play : public Command {
public:
    void describe(Flags& flags) override {
        flags.add("--as", "COLOUR", "Your colour, dark or light (default: dark)",
                  [this](const std::string& text) { person_ = parse_colour(text); });
        flags.toggle("--two-players", two_players_, "Play a second person, not the computer").excludes = {"--as"};
        describe_rules(flags, rules_);
        describe_first_mover(flags, first_mover_);
        engine_.describe(flags, std::to_string(default_level));
    }

    void run() override {
        Game game(Match(rules_, first_mover_), computer(), engine_.options());
        converse(game);
    }

private:
    std::optional<Opponent> computer() const {
        if (two_players_) return std::nullopt;
        const std::optional<Request> limit = engine_.limit();
        if (limit && !engine_.level()) return Opponent{opponent(person_), "computer", *limit};
        return opponent_at_level(opponent(person_), engine_.level().value_or(default_level));
    }

    Colour person_ = dark;
    bool two_players_ = false;
    Rules rules_;
    Colour first_mover_ = dark;
    EngineFlags engine_;
};

}  // namespace

std::unique_ptr<Command> make_play() { return std::make_unique<Play>(); }

}  // namespace cathedral::cli
