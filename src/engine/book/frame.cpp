#include "engine/book/frame.hpp"

#include <cassert>

#include "base/random.hpp"

namespace cathedral::book {

namespace {

// Each fact is hashed apart and added, so that their order doesn't matter.
Key key_under(Symmetry symmetry, const Position& position) {
    std::uint64_t sum = 0;
    const auto add = [&sum](int sort, int detail) { sum += scramble(static_cast<std::uint64_t>(sort << 16 | detail)); };
    if (position.cathedral() != 0) add(1, symmetry(*Move::covering(position.cathedral())).id());
    for (const Colour colour : both_colours) {
        const int side = symmetry(colour) == dark ? 0 : 1;
        for (const Move move : position.standing(colour)) add(2 + side, symmetry(move).id());
        for_each_square(symmetry(position.territory(colour)), [&](Square square) { add(4 + side, square); });
        if (position.has_built(colour)) add(6 + side, 0);
    }
    return sum >> (64 - 8 * key_bytes);
}

}  // namespace

Frame frame_of(const Position& position) {
    assert(!position.is_over());
    Frame frame{.key = UINT64_MAX};
    for (int index = 0; index < Symmetry::count; ++index) {
        const Symmetry symmetry(index);
        if (symmetry(position.mover()) != dark) continue;
        const Key key = key_under(symmetry, position);
        if (key < frame.key) frame = {key, symmetry};
    }
    return frame;
}

}  // namespace cathedral::book
