// A candidate's line played to the round's end, and what happens along it.
#pragma once

#include <vector>

#include "engine/engine.hpp"
#include "rules/round.hpp"

namespace cathedral::reasons {

// A search's line stops where its playouts did. This carries it on by the network's policy and then by the solver. Of a
// few such endings it takes the one nearest to the candidate's margin, so that the line shows what the search expects.
Round played_to_end(const Position& position, const Candidate& candidate);

inline Bitboard held_by(const Position& position, Colour colour) {
    return position.buildings(colour) | position.territory(colour);
}

// Whether the player has such a building, and room for it.
bool has_place(const Position& position, Colour colour, Kind kind);

// The pieces that stand on any of the squares.
std::vector<Piece> pieces_on(const Position& position, Bitboard squares);

Piece built_at(const Round& line, std::size_t step);

// The new territory, with the squares that captures clear.
Bitboard claimed_at(const Round& line, std::size_t step);

}  // namespace cathedral::reasons
