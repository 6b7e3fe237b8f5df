#include "engine/solver/packing.hpp"

#include <algorithm>
#include <utility>

#include "rules/random.hpp"

namespace cathedral::solver {

namespace {

constexpr PieceSet taverns = every_copy(kind_bit(Kind::tavern));
constexpr int largest_building = size_of(Kind::academy);

// The shapes of kind k are those from first_shapes[k] up to first_shapes[k + 1].
constexpr auto first_shapes = [] {
    std::array<int, kind_count> first{};
    for (int shape = shape_count - 1; shape >= 0; --shape) first[index_of(shapes[shape].kind)] = shape;
    return first;
}();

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

// The room is moved down to bit 0, which keeps its shape, and the rest goes in the bits above the board.
Packer::Question::Question(Colour colour, Bitboard room, PieceSet pieces, Scoring scoring) {
    const unsigned details = pieces << 2 | static_cast<unsigned>(scoring) << 1 | colour;
    const Bitboard whole = room >> lowest(room) | Bitboard{details} << square_limit;
    low = low_half(whole);
    high = high_half(whole);
}

std::size_t Packer::Question::slot_among(std::size_t slots) const {
    return static_cast<std::size_t>((scramble(low + scramble(high)) >> 32) * slots >> 32);
}

Packer::Packer(std::size_t bytes, Budget& budget) : bytes_(bytes), budget_(budget) {}

void Packer::clear() {
    slacks_.clear();
    leftovers_.clear();
}

void Packer::make_caches() {
    // Sized for 64 bits, so that every platform has the same slots and counts the same nodes.
    static_assert(sizeof(KnownSlack) <= 24 && sizeof(KnownLeftovers) <= 80);
    slacks_.resize(std::max<std::size_t>(bytes_ * 3 / 4 / 24, 1));
    leftovers_.resize(std::max<std::size_t>(bytes_ / 4 / 80, 1));
}

bool Packer::packs(Colour colour, Bitboard room, PieceSet pieces, int slack, Scoring scoring) {
    if (points_of(pieces, scoring) <= slack) return true;
    if (slack < 0 || squares_in(pieces) - count(room) > squares_worth(slack, scoring)) return false;
    const PieceSet larger = pieces & ~taverns;
    if (larger == 0) return points_of(pieces, scoring) - count(room) <= slack;
    if (!budget_.spend_packing_step()) return false;
    if (std::has_single_bit(larger)) return packs_largest_first(colour, room, pieces, slack, scoring);

    const Reach reach = reach_of(colour, kinds_in(larger), room);
    const PieceSet misfits = larger & ~every_copy(reach.kinds);
    slack -= points_of(misfits, scoring);
    if (slack < 0 || squares_in(larger & ~misfits) - count(reach.squares) > squares_worth(slack, scoring)) return false;
    if (std::popcount(larger & ~misfits) < 2) return packs(colour, room, pieces & ~misfits, slack, scoring);
    return packs_by_search(colour, (pieces & taverns) != 0 ? room : reach.squares, pieces & ~misfits, slack, scoring);
}

bool Packer::packs_by_search(Colour colour, Bitboard room, PieceSet pieces, int slack, Scoring scoring) {
    if (slacks_.empty()) make_caches();
    const Question question(colour, room, pieces, scoring);
    KnownSlack& known = slacks_[question.slot_among(slacks_.size())];
    if (known.question == question && (slack >= known.enough || slack <= known.too_little))
        return slack >= known.enough;
    const bool packed = packs_largest_first(colour, room, pieces, slack, scoring);
    if (budget_.stopped()) return false;
    if (known.question != question) known = {question};
    (packed ? known.enough : known.too_little) = static_cast<std::int8_t>(slack);
    return packed;
}

bool Packer::packs_largest_first(Colour colour, Bitboard room, PieceSet pieces, int slack, Scoring scoring) {
    const Kind kind = largest_in(pieces);
    const PieceSet rest = without(pieces, kind_bit(kind));
    for (int index = first_shapes[index_of(kind)]; index < first_shapes[index_of(kind) + 1]; ++index) {
        const Shape& shape = shapes[index];
        if (!shape.owned_by[colour]) continue;
        for (Bitboard anchors = anchors_within(shape, room); anchors != 0; anchors &= anchors - 1)
            if (packs(colour, room & ~(shape.mask << lowest(anchors)), rest, slack, scoring)) return true;
    }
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
    if (leftovers_.empty()) make_caches();
    const Question question(colour, region, pieces, Scoring::squares);
    KnownLeftovers& known = leftovers_[question.slot_among(leftovers_.size())];
    if (known.question == question) return known.leftovers;
    Leftovers found;
    collect(colour, region, pieces, 0, pieces, found);
    if (!budget_.stopped()) known = {question, found};
    return found;
}

// Finds the largest sets that fit, among those made of `chosen`, which fits, and any of the undecided pieces.
void Packer::collect(Colour colour, Bitboard region, PieceSet pieces, PieceSet chosen, PieceSet undecided,
                     Leftovers& found) {
    const PieceSet least_left = without(without(pieces, chosen), undecided);
    if (found.covers(least_left)) return;
    if (undecided == 0 || !budget_.spend_packing_step()) {
        found.add(without(pieces, chosen));
        return;
    }
    const Kind kind = largest_in(undecided);
    if (packs(colour, region, with(chosen, kind), 0, Scoring::squares))
        collect(colour, region, pieces, with(chosen, kind), without(undecided, kind_bit(kind)), found);
    collect(colour, region, pieces, chosen, undecided & ~every_copy(kind_bit(kind)), found);
}

}  // namespace cathedral::solver
