// Turns: the choices that captures=declared adds to a move, and questions about the position that one leaves.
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

// The position that a legal turn leaves. Its mover is the opponent, unless that player is skipped.
struct Successor {
    Successor(const Position& before, const Turn& turn) : position(before) {
        position.play(turn);
        moves_again = position.mover() == before.mover();
    }

    // These three turn a figure for the one mover into the other's.
    int margin(int value) const { return moves_again ? value : -value; }

    int target(int value) const { return moves_again ? value : 1 - value; }

    bool reached(bool answer) const { return answer == moves_again; }

    Position position;
    bool moves_again = false;
};

}  // namespace cathedral::solver
