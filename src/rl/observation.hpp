// A position as planes of small numbers, from one player's side. A change needs a new encoding_version.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace cathedral::rl {

inline constexpr int plane_count = 37;
inline constexpr int plane_size = board_size * board_size;
inline constexpr int observation_size = plane_count * plane_size;

// No entry is above it, or below 0.
inline constexpr int highest_entry = 4;
static_assert(highest_entry >= 1 + max_head_start);

std::vector<std::string> plane_names();

// Plane by plane, each with row 10 first.
void write_observation(const Position& position, Colour viewer, std::span<std::int8_t, observation_size> planes);

}  // namespace cathedral::rl
