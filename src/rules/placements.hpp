// Where pieces fit: one shift and mask for each square of a shape gives all its placements at once.
#pragma once

#include <array>
#include <cassert>
#include <utility>

#include "rules/move.hpp"

namespace cathedral {

// A set of kinds, with bit index_of(kind) for each.
using KindSet = unsigned;

constexpr KindSet kind_bit(Kind kind) { return 1U << index_of(kind); }

// Every square from which the shape lies wholly within `room`.
constexpr Bitboard anchors_within(const Shape& shape, Bitboard room) {
    Bitboard anchors = room;
    for (int i = 1; i < shape.size; ++i) anchors &= room >> shape.offsets[i];
    return anchors;
}

namespace detail {

// A bitboard in a vector register. Shifting it there is quicker, and leaves room to keep every shifted copy at hand.
using Halves = std::uint64_t __attribute__((vector_size(16)));

inline Halves to_halves(Bitboard set) { return Halves{low_half(set), high_half(set)}; }

inline Bitboard to_bitboard(Halves halves) { return Bitboard{halves[1]} << 64 | halves[0]; }

template <int by>
Halves shift_down(Halves set) {
    if constexpr (by == 0)
        return set;
    else
        return set >> by | Halves{set[1], 0} << (64 - by);
}

template <int by>
Halves shift_up(Halves set) {
    if constexpr (by == 0)
        return set;
    else
        return set << by | Halves{0, set[0]} >> (64 - by);
}

// With the shape known at compile time the shifts are constants, and shapes share those that they have in common.
template <int shape>
[[gnu::always_inline]] inline Halves fixed_anchors(Halves room) {
    return [&]<int... cell>(std::integer_sequence<int, cell...>) {
        return (shift_down<shapes[shape].offsets[cell]>(room) & ...);
    }
    (std::make_integer_sequence<int, shapes[shape].size>{});
}

// Calls visit(shape index) for each index in the range, unrolled and with the index as a std::integral_constant.
template <int begin, int end, class Visit>
[[gnu::always_inline]] inline void unroll_shapes(Visit&& visit) {
    if constexpr (begin < end) {
        visit(std::integral_constant<int, begin>{});
        unroll_shapes<begin + 1, end>(visit);
    }
}

}  // namespace detail

// Calls visit(shape index, anchors) for that colour's shapes of those kinds. The calls are unrolled, and the index
// is a std::integral_constant, so keep the visitor small.
template <class Visit>
[[gnu::always_inline]] inline void for_each_shape(Colour colour, KindSet kinds, Bitboard room, Visit&& visit) {
    const detail::Halves halves = detail::to_halves(room);
    detail::unroll_shapes<0, shape_count>([&](auto shape) {
        constexpr Shape info = shapes[shape];
        if ((kinds & kind_bit(info.kind)) == 0 || (is_handed(info.kind) && !info.owned_by[colour])) return;
        visit(shape, detail::to_bitboard(detail::fixed_anchors<shape>(halves)));
    });
}

int count_placements(Colour colour, KindSet kinds, Bitboard room);
bool any_placement(Colour colour, KindSet kinds, Bitboard room);

// Those of the kinds that fit somewhere in the room.
KindSet fitting_kinds(Colour colour, KindSet kinds, Bitboard room);

// For each kind of building, the squares of the room that some placement of it would cover.
std::array<Bitboard, building_kind_count> coverage_by_kind(Colour colour, Bitboard room);

// Every placement of some kinds within some room, in the order of Move::id.
class Placements {
public:
    Placements(Colour colour, KindSet kinds, Bitboard room);

    int size() const { return ends_.back(); }

    bool empty() const { return size() == 0; }

    Move operator[](int index) const {
        assert(index >= 0 && index < size());
        int shape = 0;
        for (int i = 1; i <= shape_count + 1; ++i) shape += ends_[i] <= index ? 1 : 0;
        return {shape, nth_square(anchors(shape), index - ends_[shape])};
    }

    template <class Visit>
    void for_each(Visit&& visit) const {
        for (int shape = 0; shape < shape_count; ++shape)
            if (ends_[shape + 1] != ends_[shape])
                for_each_square(anchors(shape), [&](Square anchor) { visit(Move(shape, anchor)); });
    }

private:
    Bitboard anchors(int shape) const { return Bitboard{words_[2 * shape + 1]} << 64 | words_[2 * shape]; }

    std::array<std::uint64_t, 2 * (shape_count + 1)> words_;  // padded with an empty shape, for vector loops
    std::array<int, shape_count + 2> ends_;                   // ends_[n] placements come before shape n
};

}  // namespace cathedral
