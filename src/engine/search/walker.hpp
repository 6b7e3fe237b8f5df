// One thread's part in a Monte Carlo search: walks down the graph, adds a position, and updates the way back.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/search/goal.hpp"
#include "engine/search/graph.hpp"
#include "engine/search/tuning.hpp"
#include "network/evaluator.hpp"

namespace cathedral {

struct LeafProof {
    std::optional<int> margin;  // the mover's, if it was found
    std::uint64_t nodes = 0;    // that the solver took
};

// Looks for the exact margin within so many of the solver's nodes.
using LeafSolver = std::function<LeafProof(const Position&, std::uint64_t nodes, int guess)>;

class Walker {
public:
    Walker(Graph& graph, Evaluator& evaluator, const Tuning& tuning, Goal goal, LeafSolver leaf_solver = {});

    // All three fail, with no_node or false, only when the graph is full.
    NodeId node_for(const Position& position);
    bool give_moves(const Position& position, Node& node, std::span<RatedMove> moves, std::size_t width);
    bool play_out(const Position& start, NodeId start_id);

private:
    struct Step {
        Node* node;
        Edge* edge;
        Colour mover;
    };

    struct Reached {
        std::uint64_t key = 0;
        Position position;
    };

    bool descend(const Position& start, NodeId id);
    const Position& position_of(const Node& child, const Position& parent, Move move);
    void try_to_prove(const Position& position, Node& node);
    Edge& select(Node& node, Colour mover) const;
    void update(Node& node, Colour mover) const;

    Graph& graph_;
    Evaluator& evaluator_;
    const Tuning& tuning_;
    Goal goal_;
    LeafSolver leaf_solver_;
    float solver_credit_ = 0;  // in nodes: what playouts have earned, less what the solver has taken
    std::vector<Step> path_;

    // By key. Most of a playout's way has been gone lately, and under some rules a move takes long to play.
    static constexpr std::size_t reached_count = 256;
    std::vector<Reached> reached_{reached_count};
};

}  // namespace cathedral
