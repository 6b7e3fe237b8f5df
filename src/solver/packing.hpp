// Solitaire: how much of a supply fits in some room when nobody interferes.
#pragma once

#include <cstddef>

#include "solver/budget.hpp"
#include "solver/piece_set.hpp"
#include "solver/room_cache.hpp"

namespace cathedral::solver {

// Which kinds fit in some room, and every square that one of them could cover.
struct Reach {
    KindSet kinds = 0;
    Bitboard squares = 0;
};

Reach reach_of(Colour colour, KindSet kinds, Bitboard room);

// The shapes of kind k are those from first_shapes[k] up to first_shapes[k + 1].
inline constexpr auto first_shapes = [] {
    std::array<int, kind_count> first{};
    for (int shape = shape_count - 1; shape >= 0; --shape) first[index_of(shapes[shape].kind)] = shape;
    return first;
}();

// Whether test(squares) holds for some placement of that building in the room.
template <class Test>
bool any_placement_of(Colour colour, Kind kind, Bitboard room, Test&& test) {
    for (int index = first_shapes[index_of(kind)]; index < first_shapes[index_of(kind) + 1]; ++index) {
        const Shape& shape = shapes[index];
        if (!shape.owned_by[colour]) continue;
        for (Bitboard anchors = anchors_within(shape, room); anchors != 0; anchors &= anchors - 1)
            if (test(shape.mask << lowest(anchors))) return true;
    }
    return false;
}

// Exact, and cached by the room's shape wherever it lies.
class Packer {
public:
    Packer(std::size_t bytes, Budget& budget);

    // Whether the pieces can be packed so that those left over are worth at most `slack` points.
    bool packs(Colour colour, Bitboard room, PieceSet pieces, int slack, Scoring scoring);

    // What remains of `before` when a separate room is packed too. Every set in `before` is part of `supply`.
    Leftovers leftovers(Colour colour, Bitboard room, PieceSet supply, Leftovers before);

private:
    struct Slacks {
        std::int8_t too_little = -1;
        std::int8_t enough = squares_per_player;
    };

    bool packs_by_search(Colour colour, Bitboard room, PieceSet pieces, int slack, Scoring scoring);
    bool packs_largest_first(Colour colour, Bitboard room, PieceSet pieces, int slack, Scoring scoring);
    Leftovers leftovers_of_region(Colour colour, Bitboard region, PieceSet pieces);
    void collect(Colour colour, Bitboard region, PieceSet pieces, PieceSet chosen, PieceSet undecided,
                 Leftovers& found);

    Budget& budget_;
    RoomCache<Slacks> slacks_;
    RoomCache<Leftovers> leftovers_;
};

}  // namespace cathedral::solver
