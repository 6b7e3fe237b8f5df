// What tells one position from another, for tables that meet it again by way of other moves.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "base/random.hpp"
#include "rules/position.hpp"

namespace cathedral {

// All of a position but its rules.
struct PositionKey {
    std::uint64_t state = 0;  // the mover, and each player's supply and standing in the round

    // Buildings that touch are never captured, so the anchors say enough of where one ends and the next begins.
    std::array<Bitboard, 7> sets{};

    // It seeds the engine, so a change here changes every seeded game.
    constexpr std::uint64_t hash() const {
        std::uint64_t low = state;
        std::uint64_t high = 0;
        for (const Bitboard set : sets) {
            low = scramble(low) ^ low_half(set);
            high = scramble(high + 1) ^ high_half(set);
        }
        return scramble(scramble(low) + high);
    }
};

inline PositionKey key_of(const Position& position) {
    static_assert(Supply().key() < 1U << 14);
    std::uint64_t state = position.is_over() ? 2 : position.mover();
    for (const Colour colour : both_colours)
        state = state << 16 | position.supply(colour).key() << 2 | (position.has_built(colour) ? 2U : 0U) |
                (position.is_out(colour) ? 1U : 0U);
    return {state,
            {position.buildings(dark), position.buildings(light), position.territory(dark), position.territory(light),
             position.cathedral(), position.anchors(), position.spared()}};
}

// Differs for any two rule sets under which a round is played differently.
inline std::uint64_t key_of(const Rules& rules) {
    constexpr unsigned bits = 4;
    assert(rule_options().size() * bits <= 56);
    std::uint64_t key = 0;
    for (const Option& option : rule_options()) {
        assert(option.values.size() <= 1U << bits);
        key = key << bits | static_cast<unsigned>(option.get(rules));
    }
    return key | std::uint64_t{static_cast<std::uint8_t>(rules.head_start.net_for(dark))} << 56;
}

}  // namespace cathedral
