#include <iostream>

#include "cli/commands/command.hpp"
#include "cli/flags/engine_flags.hpp"
#include "cli/flags/game_flags.hpp"
#include "engine/levels.hpp"
#include "gtp/protocol.hpp"
#include "gtp/session.hpp"
#include "tools/proof/player.hpp"

namespace cathedral::cli {

namespace {

class Gtp : public Command {
public:
    void describe(Flags& flags) override {
        describe_rules(flags, rules_);
        describe_first_mover(flags, first_mover_);
        engine_.describe(flags, "what the clock allows, or 8 with no clock");
        engine_.describe_book(flags);
        flags.add("--proof", "DIR", "Play the winning side of this proof wherever it applies",
                  [this](const std::string& folder) { proof_ = std::make_shared<proof::Player>(folder); });
    }

    void run() override {
        engine_.warn_of_idle_book(rules_, highest_level);
        gtp::Session session(rules_, first_mover_, player());
        while (!session.has_quit() && std::cout) {
            const std::optional<gtp::Line> line = gtp::read_line(std::cin);
            if (!line) break;
            gtp::respond(std::cout, *line, [&] { return session.execute(line->command, line->arguments); });
        }
    }

private:
    gtp::Player player() const {
        gtp::Player player = gtp::engine_player(engine_.options(), engine_.limit());
        if (!proof_) return player;
        if (const Rules& rules = proof_->claim().position().rules(); rules != rules_)
            std::cerr << "cathedral: the proof applies only under the rules " << to_string(rules) << '\n';
        player.choose = [proof = proof_, engine = player.choose](const Position& position, const Request& clock) {
            const std::optional<Turn> proven = proof->choose(position);
            return proven ? proven : engine(position, clock);
        };
        return player;
    }

    Rules rules_;
    Colour first_mover_ = dark;
    EngineFlags engine_;
    std::shared_ptr<proof::Player> proof_;
};

}  // namespace

std::unique_ptr<Command> make_gtp() { return std::make_unique<Gtp>(); }

}  // namespace cathedral::cli
