#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

#include "rules/pieces.hpp"

namespace cathedral {

// The buildings that one player has yet to build.
class Supply {
public:
    constexpr bool has(Kind kind) const { return ((kinds() >> index_of(kind)) & 1U) != 0; }

    constexpr int copies(Kind kind) const { return std::popcount(bits_ & (first_bit(kind) | second_bit(kind))); }

    // Bit index_of(kind) is set for each kind that is left.
    constexpr unsigned kinds() const { return bits_ & kind_mask; }

    // Equal for equal supplies only, and below 1 << 14.
    constexpr unsigned key() const { return bits_; }

    constexpr int pieces() const { return std::popcount(key()); }

    constexpr int squares() const { return squares_; }

    constexpr void take(Kind kind) {
        assert(has(kind));
        bits_ =
            static_cast<std::uint16_t>(bits_ ^ ((bits_ & second_bit(kind)) != 0 ? second_bit(kind) : first_bit(kind)));
        squares_ = static_cast<std::uint8_t>(squares_ - size_of(kind));
    }

    constexpr void give_back(Kind kind) {
        assert(copies(kind) < (second_bit(kind) != 0 ? 2 : 1));
        bits_ = static_cast<std::uint16_t>(bits_ | (has(kind) ? second_bit(kind) : first_bit(kind)));
        squares_ = static_cast<std::uint8_t>(squares_ + size_of(kind));
    }

    friend constexpr bool operator==(Supply, Supply) = default;

private:
    static constexpr unsigned kind_mask = (1U << building_kind_count) - 1;

    static constexpr unsigned first_bit(Kind kind) { return (1U << index_of(kind)) & kind_mask; }

    // The last three kinds come in pairs, and their second copies take the three bits above the kinds.
    static constexpr unsigned second_bit(Kind kind) { return (first_bit(kind) << 3) & ~kind_mask; }

    std::uint16_t bits_ = (1U << buildings_per_player) - 1;
    std::uint8_t squares_ = squares_per_player;
};

}  // namespace cathedral
