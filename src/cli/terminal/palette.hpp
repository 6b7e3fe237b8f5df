// The colours of the terminal's pictures. They bring their own backdrop, so they suit a light theme and a dark one.
#pragma once

#include <optional>

#include "cli/terminal/canvas.hpp"
#include "rules/pieces.hpp"

namespace cathedral::cli::palette {

inline constexpr Tint backdrop = 234;
inline constexpr Tint bright_text = 254;
inline constexpr Tint faint_text = 245;
inline constexpr Tint dark_text = 16;
inline constexpr Tint open_ground = 237;
inline constexpr Tint wall = 241;
inline constexpr Tint dimmed_piece = 238;
inline constexpr Tint ghost = 77;

// Dark wood, light wood, and stone for the cathedral.
constexpr Tint of_piece(std::optional<Colour> owner) {
    if (!owner) return 110;
    return *owner == dark ? 130 : 223;
}

constexpr Tint of_territory(Colour owner) { return owner == dark ? 52 : 101; }

}  // namespace cathedral::cli::palette
