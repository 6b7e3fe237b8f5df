// Playing strengths, set by work and not by time, so that a level is the same on every machine.
#pragma once

#include <string_view>

#include "engine/engine.hpp"

namespace cathedral {

inline constexpr int lowest_level = 0;
inline constexpr int highest_level = 8;
inline constexpr int default_level = 2;

// These throw InputError for a level that doesn't exist.
Request level_request(int level);
std::string_view level_name(int level);

// On Elo's scale, where a random mover has 0 and a lead of 240 takes 80%. docs/reference/figures.md has the method.
int level_rating(int level);

}  // namespace cathedral
