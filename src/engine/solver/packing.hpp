// Solitaire: how much of a supply fits in some room when nobody interferes.
#pragma once

#include <cstddef>
#include <vector>

#include "engine/solver/budget.hpp"
#include "engine/solver/piece_set.hpp"

namespace cathedral::solver {

// Which kinds fit in some room, and every square that one of them could cover.
struct Reach {
    KindSet kinds = 0;
    Bitboard squares = 0;
};

Reach reach_of(Colour colour, KindSet kinds, Bitboard room);

// Exact, and cached by the room's shape wherever it lies.
class Packer {
public:
    Packer(std::size_t bytes, Budget& budget);

    void clear();

    // Whether the pieces can be packed so that those left over are worth at most `slack` points.
    bool packs(Colour colour, Bitboard room, PieceSet pieces, int slack, Scoring scoring);

    // What remains of `before` when a separate room is packed too. Every set in `before` is part of `supply`.
    Leftovers leftovers(Colour colour, Bitboard room, PieceSet supply, Leftovers before);

private:
    struct Question {
        std::uint64_t low = 0;
        std::uint64_t high = 0;

        Question() = default;
        Question(Colour colour, Bitboard room, PieceSet pieces, Scoring scoring);
        std::size_t slot_among(std::size_t slots) const;
        friend bool operator==(const Question&, const Question&) = default;
    };

    struct KnownSlack {
        Question question;
        std::int8_t too_little = -1;
        std::int8_t enough = squares_per_player;
    };

    struct KnownLeftovers {
        Question question;
        Leftovers leftovers;
    };

    bool packs_by_search(Colour colour, Bitboard room, PieceSet pieces, int slack, Scoring scoring);
    bool packs_largest_first(Colour colour, Bitboard room, PieceSet pieces, int slack, Scoring scoring);
    Leftovers leftovers_of_region(Colour colour, Bitboard region, PieceSet pieces);
    void collect(Colour colour, Bitboard region, PieceSet pieces, PieceSet chosen, PieceSet undecided,
                 Leftovers& found);
    void make_caches();

    std::size_t bytes_;
    Budget& budget_;
    std::vector<KnownSlack> slacks_;
    std::vector<KnownLeftovers> leftovers_;
};

}  // namespace cathedral::solver
