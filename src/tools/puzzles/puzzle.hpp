// A position with a few best moves among many, and the proven worth of every move. See docs/developing/puzzles.md.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace cathedral::puzzles {

enum class Theme : std::uint8_t { capture, seal, escape, pack };
inline constexpr std::array<std::string_view, 4> theme_names{"capture", "seal", "escape", "pack"};

enum class Difficulty : std::uint8_t { easy, medium, hard };
inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "medium", "hard"};

constexpr std::string_view name_of(Theme theme) { return theme_names[static_cast<std::size_t>(theme)]; }

constexpr std::string_view name_of(Difficulty difficulty) {
    return difficulty_names[static_cast<std::size_t>(difficulty)];
}

struct Choice {
    Move move;
    int loss = 0;  // in squares of final margin; 0 for a best move

    // The opponent's best moves until it is the player's turn again. A wrong move has at most the first of them.
    std::vector<Move> replies;

    std::optional<std::size_t> next;  // the step after a best move and its replies, unless the puzzle ends there
};

// One decision by the player.
struct Step {
    Position position;
    std::vector<Choice> choices;  // every legal move
};

// The first step is the start. Orders of moves that reach the same position share its step.
using Steps = std::vector<Step>;

struct Puzzle {
    Steps steps;
    int margin = 0;  // for the player, with best play by both
    Theme theme = Theme::capture;
    Difficulty difficulty = Difficulty::easy;
};

inline Position after(Position position, Move move) {
    position.play(move);
    return position;
}

}  // namespace cathedral::puzzles
