// The fast search, for self-contained endgames.
#pragma once

#include <optional>
#include <vector>

#include "engine/solver/ordering.hpp"

namespace cathedral::solver {

class EndgameSearch {
public:
    EndgameSearch(Table& table, Packer& packer, Budget& budget) : table_(table), packer_(packer), budget_(budget) {}

    // Whether the mover can end at least `target` ahead.
    bool reaches(const Endgame& game, int target) { return search(game, target, false).reached; }

private:
    struct Node;

    Proof search(const Endgame& game, int target, bool after_pass);
    bool try_front_moves(Node& node);
    bool try_home_moves(Node& node);
    bool try_move(Node& node, Move move);
    bool try_turn(Node& node, const Turn& turn, Bitboard undecided_captures);
    void try_pass(Node& node);
    void list_front_moves(const Node& node);
    Move take_best_move(std::size_t first);

    Table& table_;
    Packer& packer_;
    Budget& budget_;
    std::vector<RankedMove> moves_;  // a stack of the untried moves of every node on the path
};

}  // namespace cathedral::solver
