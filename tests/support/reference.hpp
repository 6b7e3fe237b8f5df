// The rules a second time, as plainly as they can be put: a grid, lists and loops, and no shortcut.
// It shares no logic and no table with src/rules, so that each can be checked against the other.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace cathedral::reference {

// Each cell is 10 * row + column, and the list is sorted.
using Cells = std::vector<int>;

struct Placement {
    std::string kind;
    Cells cells;
};

struct Standing {
    Placement placement;
    std::optional<Colour> owner;
    bool spared = false;
};

struct JudgedArea {
    Cells cells;
    std::vector<Standing> foreign;
    std::set<Verdict> hindrances;    // every reason why it stays open; the rules put none before another
    std::optional<Standing> victim;  // the piece that claiming it captures
};

struct Game {
    Rules rules;
    std::vector<Standing> pieces;
    std::array<std::optional<Colour>, 100> territory{};
    std::optional<Colour> to_move;
    std::array<bool, 2> has_built{};
    std::array<bool, 2> is_out{};
    int built_in_this_turn = 0;

    static Game start(const Rules& rules, Colour first_mover);

    bool cathedral_due() const;
    std::multiset<std::string> supply(Colour colour) const;
    int score(Colour colour) const;
    std::vector<const Placement*> building_moves(Colour colour) const;
    std::vector<const Placement*> legal_moves() const;
    std::vector<JudgedArea> judge(Colour colour) const;

    // Plays a legal move, leaves standing the pieces on `spared`, and returns the mover's areas.
    std::vector<JudgedArea> play(const Cells& cells, const Cells& spared = {});
};

// Translations from the core's types.
Cells cells_of(Bitboard squares);
Game game_of(const Rules& rules, const Setup& setup);

}  // namespace cathedral::reference
