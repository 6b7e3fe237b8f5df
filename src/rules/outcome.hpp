// What a turn does and why, for the front ends to preview and to announce.
#pragma once

#include <optional>
#include <vector>

#include "rules/position.hpp"

namespace cathedral {

struct Outcome {
    Colour mover = dark;
    Bitboard gained = 0;  // new territory, with the squares that captures clear
    std::vector<Piece> captured;
    std::vector<Area> areas;        // those worth a word: newly claimed, or closed off by this building and not claimed
    std::optional<Colour> skipped;  // the player who has no move, so that the mover goes again
    bool builds_again = false;      // the mover goes again because of a head start
};

// Every one of the mover's areas, as the judgement after a legal turn finds it. None after the cathedral's move.
std::vector<Area> areas_after(const Position& position, const Turn& turn);

// The turn must be legal.
Outcome outcome_of(const Position& position, const Turn& turn);

}  // namespace cathedral
