// Rounds of self-play with what the search made of each position: what the network learns from.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "rules/position.hpp"

namespace cathedral::training {

inline constexpr int max_rated_moves = 20;
inline constexpr int max_round_length = 40;

struct Example {
    Move played;
    std::uint8_t rated_count = 0;
    bool is_sample = false;  // false for forced and obvious positions, which are played but not learned from
    float margin = 0;        // for the mover: later searches' values, ending in the result
    float result = 0;        // for the mover: the same, with the result weighing more
    std::array<Move, max_rated_moves> rated{};
    std::array<std::uint16_t, max_rated_moves> shares{};  // of the target policy, in 65535ths
};

struct PlayedRound {
    std::array<Bitboard, 2> final_ground{};  // buildings and territory at the end
    Rules rules;
    int length = 0;
    std::array<Example, max_round_length> examples{};
};

static_assert(std::is_trivially_copyable_v<PlayedRound>);

}  // namespace cathedral::training
