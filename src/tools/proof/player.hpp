// Plays the winning side of a proof: from its nodes as far as they go, and then by asking the prover.
#pragma once

#include "prover/prover.hpp"
#include "tools/proof/proof.hpp"

namespace cathedral::proof {

class Player {
public:
    // Throws InputError if the folder has no whole proof. It is not verified.
    explicit Player(const std::filesystem::path& folder) : proof_(folder) {}

    const Claim& claim() const { return proof_.claim(); }

    // A turn that is sure of the claim's margin. Nothing if the game has left the proof, or the loser is to move.
    std::optional<Turn> choose(const Position& position);

private:
    // A position that the proof holds to be won. Its node, unless it is a leaf, may be turned.
    struct Foothold {
        Position position;
        std::optional<Link> link;
    };

    std::optional<Turn> look_up(const Foothold& from, const Position& position, bool& is_below_leaf);
    std::optional<Turn> take(const Position& position, const Turn& turn, std::optional<Link> link);

    Proof proof_;
    Prover prover_;

    // Those that it has moved to, since after a capture the board no longer shows the way there.
    std::vector<Foothold> reached_;
};

}  // namespace cathedral::proof
