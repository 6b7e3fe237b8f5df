#include "rules/placements.hpp"

namespace cathedral {

int count_placements(Colour colour, KindSet kinds, Bitboard room) {
    int total = 0;
    for_each_shape(colour, kinds, room, [&](int /*shape*/, Bitboard anchors) { total += count(anchors); });
    return total;
}

KindSet fitting_kinds(Colour colour, KindSet kinds, Bitboard room) {
    KindSet fitting = 0;
    for_each_shape(colour, kinds, room,
                   [&](int shape, Bitboard anchors) { fitting |= anchors != 0 ? kind_bit(shapes[shape].kind) : 0; });
    return fitting;
}

bool any_placement(Colour colour, KindSet kinds, Bitboard room) {
    if ((kinds & kind_bit(Kind::tavern)) != 0) return room != 0;
    // Every other piece holds a stable's shape.
    if ((room & (room >> 1 | room >> row_stride)) == 0) return false;
    return (kinds & kind_bit(Kind::stable)) != 0 || fitting_kinds(colour, kinds, room) != 0;
}

Placements::Placements(Colour colour, KindSet kinds, Bitboard room) {
    int used = 0;
    int size = 0;
    for_each_shape(colour, kinds, room, [&](int shape, Bitboard anchors) {
        const int begin = size;
        size += count(anchors);
        entries_[used] = {anchors, shape, begin, size};
        used += size != begin ? 1 : 0;
    });
    used_ = used;
    size_ = size;
}

}  // namespace cathedral
