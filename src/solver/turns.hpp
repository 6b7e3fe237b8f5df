// The choices that captures=declared adds to a move.
#pragma once

#include <vector>

#include "rules/legality.hpp"

namespace cathedral::solver {

// Every turn that builds this legal move; the first takes every capture.
inline std::vector<Turn> turns_with(const Position& position, Move move) {
    std::vector<Turn> turns{{move}};
    if (position.rules().captures != Captures::declared || position.claims_of(move).captured == 0) return turns;
    for (const Piece& piece : capturable_pieces(position, move))
        for (std::size_t i = turns.size(); i-- > 0;) turns.push_back({move, turns[i].spared | piece.move.squares()});
    return turns;
}

}  // namespace cathedral::solver
