#include "solver/packing.hpp"

#include <utility>

namespace cathedral::solver {

namespace {

constexpr int largest_building = size_of(Kind::academy);

template <int shape, int... cell>
constexpr Bitboard covered_from(Bitboard anchors, std::integer_sequence<int, cell...> /*cells*/) {
    return ((anchors << shapes[shape].offsets[cell]) | ...);
}

// The most squares that pieces worth so many points can cover.
constexpr int squares_worth(int points, Scoring scoring) {
    return scoring == Scoring::squares ? points : points * largest_building;
}

}  // namespace

Reach reach_of(Colour colour, KindSet kinds, Bitboard room) {
    Reach reach;
    for_each_shape(colour, kinds, room, [&](auto index, Bitboard anchors) {
        constexpr int shape = decltype(index)::value;
        reach.kinds |= anchors != 0 ? kind_bit(shapes[shape].kind) : 0;
        reach.squares |= covered_from<shape>(anchors, std::make_integer_sequence<int, shapes[shape].size>{});
    });
    return reach;
}

Packer::Packer(std::size_t bytes, Budget& budget)
    : budget_(budget), slacks_(bytes * 3 / 5), leftovers_(bytes * 2 / 5) {}

bool Packer::packs(Colour colour, Bitboard room, PieceSet pieces, int slack, Scoring scoring) {
    if (points_of(pieces, scoring) <= slack) return true;
    if (slack < 0 || squares_in(pieces) - count(room) > squares_worth(slack, scoring)) return false;
    const PieceSet larger = pieces & ~both_taverns;
    if (larger == 0) return points_of(pieces, scoring) - count(room) <= slack;
    if (!budget_.spend_step()) return false;
    if (std::has_single_bit(larger)) return packs_largest_first(colour, room, pieces, slack, scoring);

    const Reach reach = reach_of(colour, kinds_in(larger), room);
    const PieceSet misfits = larger & ~every_copy(reach.kinds);
    slack -= points_of(misfits, scoring);
    if (slack < 0 || squares_in(larger & ~misfits) - count(reach.squares) > squares_worth(slack, scoring)) return false;
    if (std::popcount(larger & ~misfits) < 2) return packs(colour, room, pieces & ~misfits, slack, scoring);
    return packs_by_search(colour, (pieces & both_taverns) != 0 ? room : reach.squares, pieces & ~misfits, slack,
                           scoring);
}

bool Packer::packs_by_search(Colour colour, Bitboard room, PieceSet pieces, int slack, Scoring scoring) {
    const RoomKey key(colour, room, pieces, scoring);
    const Slacks* found = slacks_.find(key);
    Slacks known = found != nullptr ? *found : Slacks();
    if (slack >= known.enough || slack <= known.too_little) return slack >= known.enough;
    const bool packed = packs_largest_first(colour, room, pieces, slack, scoring);
    if (budget_.stopped()) return false;
    (packed ? known.enough : known.too_little) = static_cast<std::int8_t>(slack);
    slacks_.store(key, known);
    return packed;
}

bool Packer::packs_largest_first(Colour colour, Bitboard room, PieceSet pieces, int slack, Scoring scoring) {
    const Kind kind = largest_in(pieces);
    const PieceSet rest = without(pieces, kind_bit(kind));
    const auto packs_rest = [&](Bitboard built) { return packs(colour, room & ~built, rest, slack, scoring); };
    if (any_placement_of(colour, kind, room, packs_rest)) return true;
    // Placing only the second copy is the same as placing only the first.
    const PieceSet dropped = pieces & every_copy(kind_bit(kind));
    return packs(colour, room, pieces & ~dropped, slack - points_of(dropped, scoring), scoring);
}

Leftovers Packer::leftovers(Colour colour, Bitboard room, PieceSet supply, Leftovers before) {
    while (room != 0 && !before.covers(0)) {
        const Bitboard region = flood_by_sides(lowest_bit(room), room);
        room &= ~region;
        PieceSet wanted = 0;
        for (const PieceSet set : before) wanted |= set;
        const PieceSet pieces = supply & wanted & every_copy(fitting_kinds(colour, kinds_in(wanted), region));
        if (pieces == 0) continue;
        Leftovers after;
        for (const PieceSet left : leftovers_of_region(colour, region, pieces))
            after.add_all_less(before, without(pieces, left) | (left & Leftovers::unreachable));
        before = after;
    }
    return before;
}

Leftovers Packer::leftovers_of_region(Colour colour, Bitboard region, PieceSet pieces) {
    const RoomKey key(colour, region, pieces, Scoring::squares);
    if (const Leftovers* known = leftovers_.find(key)) return *known;
    Leftovers found;
    collect(colour, region, pieces, 0, pieces, found);
    if (!budget_.stopped()) leftovers_.store(key, found);
    return found;
}

// Finds the largest sets that fit, among those made of `chosen`, which fits, and any of the undecided pieces.
void Packer::collect(Colour colour, Bitboard region, PieceSet pieces, PieceSet chosen, PieceSet undecided,
                     Leftovers& found) {
    const PieceSet min_left = without(without(pieces, chosen), undecided);
    if (found.covers(min_left)) return;
    if (undecided == 0 || !budget_.spend_step()) {
        found.add(without(pieces, chosen));
        return;
    }
    const Kind kind = largest_in(undecided);
    if (packs(colour, region, with(chosen, kind), 0, Scoring::squares))
        collect(colour, region, pieces, with(chosen, kind), without(undecided, kind_bit(kind)), found);
    collect(colour, region, pieces, chosen, undecided & ~every_copy(kind_bit(kind)), found);
}

}  // namespace cathedral::solver
