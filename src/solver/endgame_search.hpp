// The fast search, for self-contained endgames.
#pragma once

#include <optional>
#include <vector>

#include "solver/ordering.hpp"
#include "solver/teamwork.hpp"

namespace cathedral::solver {

class EndgameSearch {
public:
    EndgameSearch(TranspositionTable& table, Packer& packer, Budget& budget, Teamwork& teamwork)
        : table_(table), packer_(packer), budget_(budget), teamwork_(teamwork) {}

    // Whether the mover can end at least `target` ahead.
    bool reaches(Endgame game, int target) { return search(game, target).proof.reached; }

private:
    struct Node;

    struct Finding {
        Proof proof;
        std::optional<Move> move;  // a hint at how the target is reached
    };

    Finding search(Endgame& game, int target);

    // Each of these is true once the node has a winner.
    bool try_front_moves(Node& node, std::optional<Move> remembered);
    bool try_planned_home_move(Node& node);
    bool try_home_moves(Node& node);
    bool try_move(Node& node, Move move);
    bool try_turn(Node& node, const Turn& turn, Bitboard undecided_captures);

    void try_pass(Node& node);
    std::optional<Bitboard> refute_pass(Endgame game, int target);
    void try_pass_with_last_reply(Node& node);

    void list_front_moves(const Endgame& game);
    std::vector<RankedMove>::iterator first_move_of(const Node& node);
    bool drop_moves_outside(const Node& node, Bitboard zone);
    RankedMove take_best_move(const Node& node);
    Move take_free_move(const Node& node);

    TranspositionTable& table_;
    Packer& packer_;
    Budget& budget_;
    Teamwork& teamwork_;
    std::vector<RankedMove> moves_;  // a stack of the untried moves of every node on the path
};

}  // namespace cathedral::solver
