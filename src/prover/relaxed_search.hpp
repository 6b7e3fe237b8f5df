// Looks for a win in the relaxed game. Failing to find one proves nothing.
#pragma once

#include "prover/guide.hpp"
#include "prover/ring_table.hpp"

namespace cathedral::prover {

// A proof, which holds under any shadows that respect its zone.
struct Pattern {
    Zone zone;
    float size = 0;  // how many of the winner's moves it holds
    Move move;       // the first of them, if the winner is to move
};

// Each search is given an example: a real position that is like the game, for the guide's networks to look at.
class RelaxedSearch {
public:
    RelaxedSearch(std::size_t bytes, Guide& guide, Effort& effort, solver::Packer& packer);

    // Answers a shadow, with that move if one is given. The loser is to move in the game. On success, `proof` is set.
    Attempt answer(const RelaxedGame& game, const Position& example, Bitboard shadow, float limit, Pattern& proof,
                   std::optional<Move> move = {});

    // Guesses the cost of answering every reply from that of a few, each of which spoils the answers to those before
    // it. `hardest` is the first to look at, and becomes the dearest.
    float probe(const RelaxedGame& game, const Position& example, std::span<const RatedMove> rated, Bitboard& hardest);

private:
    Attempt winner_turn(const RelaxedGame& game, const Position& example, float limit, Pattern& proof);
    Attempt try_move(const RelaxedGame& game, Position example, Move move, float limit, Pattern& proof);
    Attempt win_by(const RelaxedGame& game, Move move, const Pattern& rest, Pattern& proof);
    Attempt loser_turn(const RelaxedGame& game, const Position& example, float limit, Pattern& proof);
    Bitboard first_shadow(const RelaxedGame& game, std::span<const RatedMove> rated) const;
    bool recall(solver::Key key, const RelaxedGame& game, Pattern& proof);

    Guide& guide_;
    Effort& effort_;
    solver::Packer& packer_;
    RingTable<Pattern> patterns_;
    RingTable<Choice<8>> choices_;
    RingTable<Bitboard> hardest_shadows_;

    // The last shadow that went unanswered, by how many buildings the winner had left.
    std::array<Bitboard, buildings_per_player + 1> killers_{};
};

// The squares that a reply must miss to be answered by this proof against that shadow.
inline Bitboard needed_by(const Pattern& proof, const RelaxedGame& game, Bitboard shadow) {
    return proof.zone.clear | ((game.shadows() & proof.zone.lenient) != 0 ? proof.zone.lenient & ~shadow : 0);
}

}  // namespace cathedral::prover
