#include "rules/placements.hpp"

#include <cstring>

namespace cathedral {

namespace {

using detail::fixed_anchors;
using detail::Halves;
using detail::unroll_shapes;

// Calls visit(shape index, anchors) for every building's shapes, with no anchors for those that aren't wanted.
// Masking is quicker than branching here, because which kinds are left is hard to predict.
template <class Visit>
[[gnu::always_inline]] inline void visit_buildings(Colour colour, KindSet kinds, Bitboard room, Visit&& visit) {
    const Halves halves = detail::to_halves(room);
    const std::array<KindSet, 2> handed{colour == dark ? kinds : 0, colour == light ? kinds : 0};
    unroll_shapes<0, first_cathedral_shape>([&](auto shape) {
        constexpr Shape info = shapes[shape];
        const KindSet wanted = is_handed(info.kind) ? handed[info.owned_by[dark] ? dark : light] : kinds;
        visit(shape, fixed_anchors<shape>(halves) & -std::uint64_t{(wanted >> index_of(info.kind)) & 1});
    });
}

template <int shape>
Halves covered_from(Halves anchors) {
    return [&]<int... cell>(std::integer_sequence<int, cell...>) {
        return (detail::shift_up<shapes[shape].offsets[cell]>(anchors) | ...);
    }
    (std::make_integer_sequence<int, shapes[shape].size>{});
}

constexpr KindSet every_building = kind_bit(Kind::cathedral) - 1;

}  // namespace

int count_placements(Colour colour, KindSet kinds, Bitboard room) { return Placements(colour, kinds, room).size(); }

KindSet fitting_kinds(Colour colour, KindSet kinds, Bitboard room) {
    std::array<Halves, building_kind_count> anchors{};
    visit_buildings(colour, every_building, room,
                    [&](auto shape, Halves found) { anchors[index_of(shapes[shape].kind)] |= found; });
    KindSet fitting = 0;
    for (int kind = 0; kind < building_kind_count; ++kind)
        fitting |= static_cast<KindSet>((anchors[kind][0] | anchors[kind][1]) != 0) << kind;
    if ((kinds & kind_bit(Kind::cathedral)) != 0 && count_placements(colour, kind_bit(Kind::cathedral), room) != 0)
        fitting |= kind_bit(Kind::cathedral);
    return fitting & kinds;
}

bool any_placement(Colour colour, KindSet kinds, Bitboard room) {
    if ((kinds & kind_bit(Kind::tavern)) != 0) return room != 0;
    // Every other piece holds a stable's shape.
    if ((room & (room >> 1 | room >> row_stride)) == 0) return false;
    return (kinds & kind_bit(Kind::stable)) != 0 || fitting_kinds(colour, kinds, room) != 0;
}

std::array<Bitboard, building_kind_count> coverage_by_kind(Colour colour, Bitboard room) {
    std::array<Halves, building_kind_count> covered{};
    visit_buildings(colour, every_building, room, [&](auto shape, Halves anchors) {
        covered[index_of(shapes[shape].kind)] |= covered_from<shape>(anchors);
    });
    std::array<Bitboard, building_kind_count> coverage{};
    for (int kind = 0; kind < building_kind_count; ++kind) coverage[kind] = detail::to_bitboard(covered[kind]);
    return coverage;
}

Placements::Placements(Colour colour, KindSet kinds, Bitboard room) {
    const auto store = [&](int shape, Halves anchors) { std::memcpy(&words_[2 * shape], &anchors, sizeof anchors); };
    visit_buildings(colour, kinds, room, store);
    unroll_shapes<first_cathedral_shape, shape_count + 1>([&](int shape) { store(shape, Halves{}); });
    if ((kinds & kind_bit(Kind::cathedral)) != 0) {
        unroll_shapes<first_cathedral_shape, shape_count>(
            [&](auto shape) { store(shape, fixed_anchors<shape>(detail::to_halves(room))); });
    }
    int total = ends_[0] = 0;
    for (int shape = 0; shape <= shape_count; ++shape) ends_[shape + 1] = total += count(anchors(shape));
}

}  // namespace cathedral
