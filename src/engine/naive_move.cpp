#include "engine/naive_move.hpp"

#include <array>
#include <cassert>
#include <vector>

#include "rules/random_move.hpp"

namespace cathedral {

namespace {

// By size. A child reaches for the small buildings, and is left with large ones: that is this level's weakness. With
// equal chances it would take 88% from a random mover, and with 5, 4, 3, 2 and 1 only half.
constexpr std::array<std::size_t, largest_piece_size> appeal{0, 3, 3, 2, 2, 1};

Kind pick_kind(const Position& position, Bitboard ground, Random& random) {
    const Supply supply = position.supply(position.mover());
    std::vector<Kind> to_hand;
    for (const Kind kind : building_kinds)
        if (supply.has(kind) && any_placement(position.mover(), kind_bit(kind), ground))
            to_hand.insert(to_hand.end(), supply.copies(kind) * appeal.at(size_of(kind)), kind);
    return to_hand[random.below(static_cast<int>(to_hand.size()))];
}

}  // namespace

Move naive_move(const Position& position, Random& random) {
    assert(!position.is_over());
    if (position.cathedral_due()) return random_move(position, random);
    const Colour mover = position.mover();
    const bool fits_outside = any_placement(mover, position.playable_kinds(), position.open_ground());
    const Bitboard ground = fits_outside ? position.open_ground() : position.room(mover);
    const Bitboard beside_own = grow_by_sides(position.buildings(mover));

    // Each square beside the player's own buildings doubles a place's chance.
    constexpr std::array<int, largest_piece_size> chances{1, 2, 4, 8, 16, 32};
    Move picked;
    int total = 0;
    bool any_beside = false;
    Placements(mover, kind_bit(pick_kind(position, ground, random)), ground).for_each([&](Move move) {
        const auto contacts = static_cast<unsigned>(count(move.squares() & beside_own));
        if (contacts == 0 && any_beside) return;
        if (contacts > 0 && !any_beside) total = 0;
        any_beside = contacts > 0;
        const int chance = chances.at(contacts);
        total += chance;
        if (random.below(total) < chance) picked = move;
    });
    return picked;
}

}  // namespace cathedral
