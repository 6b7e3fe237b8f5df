// Something that one player is given to make a match fair: extra buildings, or points.
#pragma once

#include <cassert>
#include <cstdint>

#include "rules/pieces.hpp"

namespace cathedral {

inline constexpr int max_head_start = 3;
inline constexpr int max_bonus = 99;

// One byte, because every Position holds two.
class Handicap {
public:
    constexpr Handicap() = default;

    // An amount of 0 is no handicap, whichever colour is named.
    constexpr Handicap(Colour holder, int amount)
        : darks_(static_cast<std::int8_t>(holder == dark ? amount : -amount)) {
        assert(amount >= 0 && amount <= max_bonus);
    }

    constexpr explicit operator bool() const { return darks_ != 0; }

    // Has no meaning when there is no handicap.
    constexpr Colour holder() const { return darks_ >= 0 ? dark : light; }

    constexpr int amount() const { return darks_ >= 0 ? darks_ : -darks_; }

    // What that player gets.
    constexpr int of(Colour colour) const { return colour == holder() ? amount() : 0; }

    // The same, less what the opponent gets.
    constexpr int net_for(Colour colour) const { return colour == dark ? darks_ : -darks_; }

    constexpr Handicap swapped() const { return {opponent(holder()), amount()}; }

    friend constexpr bool operator==(Handicap, Handicap) = default;

private:
    std::int8_t darks_ = 0;  // negative for Light's
};

}  // namespace cathedral
