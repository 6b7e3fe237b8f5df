// The loser's moves that no proof has answered yet.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "network/evaluator.hpp"
#include "prover/relaxed_game.hpp"

namespace cathedral::prover {

class Replies {
public:
    // Those of the moves that meet the needed squares. `rated` may be empty.
    Replies(const RelaxedGame& game, const Placements& moves, Bitboard needed, std::span<const RatedMove> rated);

    // Drops those that miss the squares which a proof needs. Those that spoil it most become likelier to be hard.
    void keep_meeting(Bitboard needed, Move first_move);

    void drop(Move move);

    std::optional<Move> hardest() const;

private:
    struct Reply {
        Bitboard squares = 0;
        int hardness = 0;
        Move move;
    };

    std::vector<Reply> replies_;
};

// The best of some rated moves.
Move favourite_of(std::span<const RatedMove> rated);

}  // namespace cathedral::prover
