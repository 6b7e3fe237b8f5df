// What became of the winner's moves wherever the winner had the same buildings. It only orders the work.
#pragma once

#include <span>
#include <vector>

#include "prover/relaxed_game.hpp"
#include "prover/ring_table.hpp"

namespace cathedral::prover {

// A move that began a proof against other stones.
struct Hint {
    Move move;
    float cost = 0;   // of that proof; 0 if there is none
    int overlap = 0;  // how many squares of the stones spoil it
    int missing = 0;  // how many squares of its stones are not here
};

// The last time that a move was given up.
struct Setback {
    float cost = 0;   // that it had reached; 0 if it never was
    int missing = 0;  // how many squares near the walls had stones then, and have none here
};

class Precedents {
public:
    explicit Precedents(std::size_t bytes) : proofs_(bytes * 2 / 3), failures_(bytes / 3) {}

    // `size` is how many of the winner's moves the proof holds.
    void add_proof(const RelaxedGame& game, Move move, Bitboard clear, float size);

    void add_failure(const RelaxedGame& game, Move move, bool is_real, float cost);

    // For each of a few moves, the proof that came nearest to holding. It lasts until the next call.
    std::span<const Hint> hints_for(const RelaxedGame& game);

    Setback setback_of(const RelaxedGame& game, Move move, bool is_real);

private:
    struct Proof {
        Bitboard stones = 0;
        Bitboard clear = 0;
        float size = 0;
        Move move;
    };

    struct Failure {
        Bitboard stones = 0;
        float cost = 0;
    };

    RingTable<Proof> proofs_;
    RingTable<Failure> failures_;
    std::vector<Hint> hints_;
};

}  // namespace cathedral::prover
