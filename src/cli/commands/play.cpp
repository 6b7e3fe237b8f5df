#include "cli/commands/command.hpp"
#include "cli/flags/engine_flags.hpp"
#include "cli/flags/game_flags.hpp"
#include "cli/play/dialogue.hpp"
#include "cli/terminal/terminal.hpp"
#include "engine/levels.hpp"
#include "notation/moves.hpp"
#include "text/reasons.hpp"
#include "tools/proof/player.hpp"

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
        flags.text("--save", "FILE", save_, "Save the game in this new SGF file after every move");
        flags.text("--resume", "FILE", resume_, "Go on with a record's last match, and save it there if that is SGF");
        flags
            .add("--proof", "DIR", "Start from this proof's claim, and defend against it",
                 [this](const std::string& folder) { proof_ = std::make_shared<proof::Player>(folder); })
            .excludes = {"--as", "--two-players", "--rules", "--first"};
        engine_.describe(flags, std::to_string(default_level));
        engine_.describe_book(flags);
    }

    void run() override {
        SavedGame saved;
        Game game = resume_ ? resumed(saved.resume(*resume_, {rules_, first_mover_}))
                            : Game(new_match(), proof_ ? proof_opponent() : computer(light), engine_.options());
        if (proof_) {
            say("The proof says: " + proof::sentence_of(proof_->claim()) + ".");
            say("You play " + title_of(opponent(proof_->claim().goal.winner)) +
                ". The proof covers just that round: in any other, the computer plays at its usual level.");
            game.guide_computer([proof = proof_](const Position& position) { return proof->choose(position); });
        }
        if (!resume_) engine_.warn_of_idle_book(rules_, default_level);
        if (save_) saved.save_as(*save_, game);
        if (saved.path()) say("The game is saved in " + *saved.path() + " after every move.");
        if (resume_ && !saved.path())
            say("That file is not pure SGF, so it stays as it is. `save FILE` saves the game.");
        converse(game, saved);
    }

private:
    Match new_match() const {
        if (!proof_) return Match(rules_, first_mover_);
        const Round& round = proof_->claim().round;
        Match match(round.position_before(0));
        for (const Turn& turn : round.turns()) match.play(turn);
        return match;
    }

    // The flags come first, and then the record. One that names no computer is between two people.
    Game resumed(const Record& record) const {
        if (proof_) return {record.match, proof_opponent(), engine_.options()};
        std::optional<Opponent> named = opponent_in(record);
        if (two_players_ || engine_.limit() || (person_ && !named))
            named = computer(named ? named->colour : opponent(record.match.position().mover()));
        else if (person_)
            named->colour = opponent(*person_);
        return {record.match, named, engine_.options()};
    }

    // Its level counts only where the proof doesn't apply.
    std::optional<Opponent> proof_opponent() const {
        Opponent named = computer(proof_->claim().goal.winner).value();
        named.name = "the proof";
        return named;
    }

    std::optional<Opponent> computer(Colour usual) const {
        if (two_players_) return std::nullopt;
        const Colour colour = person_ ? opponent(*person_) : usual;
        const std::optional<Request> limit = engine_.limit();
        if (limit && !engine_.level()) return Opponent{colour, "computer", *limit};
        return opponent_at_level(colour, engine_.level().value_or(default_level));
    }

    std::optional<Colour> person_;
    bool two_players_ = false;
    Rules rules_;
    Colour first_mover_ = dark;
    std::optional<std::string> save_;
    std::optional<std::string> resume_;
    EngineFlags engine_;
    std::shared_ptr<proof::Player> proof_;
};

}  // namespace

std::unique_ptr<Command> make_play() { return std::make_unique<Play>(); }

}  // namespace cathedral::cli
