// Where pieces fit: one shift and mask for each square of a shape gives all its placements at once.
#pragma once

#include <array>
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

// With the shape known at compile time the shifts are constants, and shapes share those that they have in common.
template <int shape, int... cell>
constexpr Bitboard fixed_anchors(Bitboard room, std::integer_sequence<int, cell...> /*cells*/) {
    return ((room >> shapes[shape].offsets[cell]) & ...);
}

template <int shape, class Visit>
[[gnu::always_inline]] constexpr void visit_shape(Colour colour, KindSet kinds, Bitboard room, Visit& visit) {
    constexpr Shape info = shapes[shape];
    if ((kinds & kind_bit(info.kind)) == 0 || (is_handed(info.kind) && !info.owned_by[colour])) return;
    visit(std::integral_constant<int, shape>{},
          fixed_anchors<shape>(room, std::make_integer_sequence<int, info.size>{}));
}

template <class Visit, int... shape>
[[gnu::always_inline]] constexpr void visit_shapes(Colour colour, KindSet kinds, Bitboard room, Visit& visit,
                                                   std::integer_sequence<int, shape...> /*shapes*/) {
    (visit_shape<shape>(colour, kinds, room, visit), ...);
}

}  // namespace detail

// Calls visit(shape index, anchors) for that colour's shapes of those kinds. The calls are unrolled, and the index
// is a std::integral_constant, so keep the visitor small.
template <class Visit>
[[gnu::always_inline]] constexpr void for_each_shape(Colour colour, KindSet kinds, Bitboard room, Visit&& visit) {
    detail::visit_shapes(colour, kinds, room, visit, std::make_integer_sequence<int, shape_count>{});
}

int count_placements(Colour colour, KindSet kinds, Bitboard room);
bool any_placement(Colour colour, KindSet kinds, Bitboard room);

// Those of the kinds that fit somewhere in the room.
KindSet fitting_kinds(Colour colour, KindSet kinds, Bitboard room);

// Every placement of some kinds within some room, in the order of Move::id.
class Placements {
public:
    Placements(Colour colour, KindSet kinds, Bitboard room);

    int size() const { return size_; }

    bool empty() const { return size_ == 0; }

    Move operator[](int index) const {
        int at = 0;
        while (index >= entries_[at].end) ++at;
        const Entry& entry = entries_[at];
        return {entry.shape, nth_square(entry.anchors, index - entry.begin)};
    }

    template <class Visit>
    void for_each(Visit&& visit) const {
        for (int at = 0; at < used_; ++at)
            for_each_square(entries_[at].anchors, [&](Square anchor) { visit(Move(entries_[at].shape, anchor)); });
    }

private:
    struct Entry {
        Bitboard anchors;
        int shape;
        int begin;
        int end;
    };

    std::array<Entry, shape_count> entries_;  // Left uninitialised beyond used_, for speed.
    int used_ = 0;
    int size_ = 0;
};

}  // namespace cathedral
