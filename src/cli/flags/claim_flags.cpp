#include "cli/flags/claim_flags.hpp"

#include "notation/moves.hpp"

namespace cathedral::cli {

void ClaimFlags::describe(Flags& flags) {
    game_.describe(flags);
    flags
        .integer("--at-least", "N", margin_, -squares_per_player, squares_per_player + 1,
                 "The margin to prove; 1 is a win")
        .required = true;
    flags.add("--for", "COLOUR", "Who can force it, dark or light (default: the player to move)",
              [this](const std::string& text) { winner_ = parse_colour(text); });
    flags.integer("--leaf-nodes", "N", leaf_nodes_, 1, 100'000'000,
                  "Split a position that costs the prover more than this");
}

proof::Claim ClaimFlags::claim() const {
    const Round round = game_.round();
    if (round.position().is_over()) throw InputError("the round is over, so there is nothing to prove");
    return {round, {winner_.value_or(round.position().mover()), margin_.value()}};
}

}  // namespace cathedral::cli
