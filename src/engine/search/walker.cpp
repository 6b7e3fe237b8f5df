#include "engine/search/walker.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

namespace cathedral {

namespace {

constexpr float lowest_worth = std::numeric_limits<float>::lowest();

// Each thread that is below a move counts as one visit that came out this many points worse.
constexpr float visitor_penalty = 2;

// One more visit hardly changes what rests on many, so from 16 visits on, values and choices are renewed less often.
bool is_due(std::uint32_t visits) {
    constexpr std::uint32_t max_period = 16;
    return (visits & (std::min(std::bit_floor(visits / 8 | 1), max_period) - 1)) == 0;
}

// The graph takes every capture. Where one might be left, only the solver can prove a node.
bool can_spare(const Position& position, std::span<const RatedMove> moves) {
    return position.rules().captures == Captures::declared &&
           std::any_of(moves.begin(), moves.end(),
                       [&](const RatedMove& rated) { return position.claims_of(rated.move).captured != 0; });
}

void mark_proven(Node& node, Value value) {
    node.own = value;
    node.proven.store(true, std::memory_order_release);
}

}  // namespace

Walker::Walker(Graph& graph, Evaluator& evaluator, const Tuning& tuning, Goal goal, LeafSolver leaf_solver)
    : graph_(graph), evaluator_(evaluator), tuning_(tuning), goal_(goal), leaf_solver_(std::move(leaf_solver)) {}

NodeId Walker::node_for(const Position& position) {
    const std::uint64_t key = key_of(position).hash();
    if (const NodeId known = graph_.find(key); known != no_node) return known;
    if (position.is_over()) return graph_.add(key, goal_.exactly(position.margin(dark)), 0, true);
    const Estimate estimate = evaluator_.estimate(position);
    return graph_.add(key, goal_.roughly(estimate, position.mover()), estimate.spread, false);
}

bool Walker::give_moves(const Position& position, Node& node, std::span<RatedMove> moves, std::size_t width) {
    const std::span<RatedMove> best = keep_best(moves, width);
    const std::span<Edge> edges = graph_.reserve_edges(best.size());
    if (edges.empty()) return false;
    float total = 0;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        edges[i].move = best[i].move;
        total += edges[i].prior = portable_exp((best[i].logit - best[0].logit) / tuning_.prior_temperature);
    }
    for (Edge& edge : edges) edge.prior /= total;
    node.has_every_turn =
        best.size() == moves.size() && std::ssize(best) == position.legal_move_count() && !can_spare(position, best);
    graph_.attach(node, edges);
    return true;
}

bool Walker::play_out(const Position& start, NodeId start_id) {
    path_.clear();
    solver_credit_ += tuning_.solver_nodes_per_playout;
    const bool finished = descend(start, start_id);
    for (auto step = path_.rbegin(); step != path_.rend(); ++step) {
        step->edge->visitors.add(-1);
        if (!finished) continue;
        step->edge->visits.add(1);
        const std::uint32_t visits = step->node->visits.add(1);
        if (is_due(visits) || graph_[step->edge->child].proven) update(*step->node, step->mover);
    }
    return finished;
}

bool Walker::descend(const Position& start, NodeId id) {
    for (const Position* position = &start;;) {
        Node& node = graph_[id];
        if (!path_.empty()) try_to_prove(*position, node);
        if (node.proven) return true;
        if (graph_.edges_of(node).empty()) {
            const std::span<RatedMove> moves = evaluator_.rate_moves(*position, static_cast<int>(tuning_.enough_moves));
            if (!give_moves(*position, node, moves, static_cast<std::size_t>(tuning_.width))) return false;
        }
        Edge& edge = select(node, position->mover());
        if (!position->is_legal(edge.move)) return true;  // Two positions have the same key.
        edge.visitors.add(1);
        path_.push_back({&node, &edge, position->mover()});
        id = edge.child.load(std::memory_order_acquire);
        if (id == no_node) {
            Position after = *position;
            after.play(edge.move);
            id = node_for(after);
            edge.child.store(id, std::memory_order_release);
            return id != no_node;
        }
        // A node that was searched by way of other moves has news enough without another visit.
        if (graph_[id].visits > edge.visits || graph_[id].proven) return true;
        position = &position_of(graph_[id], *position, edge.move);
    }
}

const Position& Walker::position_of(const Node& child, const Position& parent, Move move) {
    Reached& reached = reached_[child.key % reached_count];
    if (reached.key != child.key) {
        reached = {child.key, parent};
        reached.position.play(move);
    }
    return reached.position;
}

// Tries again, with four times the effort, each time the visits have quadrupled.
void Walker::try_to_prove(const Position& position, Node& node) {
    const int tries = node.solver_tries;
    const std::uint64_t visits = node.visits;
    if (!leaf_solver_ || node.proven || solver_credit_ <= 0 || visits >> (2 * tries) == 0) return;
    node.solver_tries = static_cast<std::uint8_t>(tries + 1);
    const float reach =
        tuning_.solver_open_squares + tuning_.solver_squares_per_doubling * static_cast<float>(2 * tries);
    if (static_cast<float>(count(position.open_ground())) > reach) return;
    const int sign = position.mover() == dark ? 1 : -1;
    const std::uint64_t cost = solver_node_cost(position.rules(), tuning_);
    const std::uint64_t nodes = visits * static_cast<std::uint64_t>(tuning_.solver_nodes_per_visit) / cost;
    const LeafProof proof = leaf_solver_(position, nodes, sign * nearest_int(node.value().margin));
    solver_credit_ -= static_cast<float>((proof.nodes + 1) * cost);
    if (proof.margin) mark_proven(node, goal_.exactly(sign * *proof.margin));
}

// PUCT. Edges are sorted by prior, so only the first untried one can be the best of the untried.
Edge& Walker::select(Node& node, Colour mover) const {
    const std::span<Edge> edges = graph_.edges_of(node);
    if (Edge& last = edges[node.last_choice]; !is_due(last.visits) && last.visitors == 0) return last;
    const float reach = (tuning_.exploration + tuning_.exploration_by_spread * node.spread) *
                        std::sqrt(static_cast<float>(node.visits));
    const float worth_here = goal_.worth(node.value(), mover);
    Edge* best = edges.data();
    float best_score = lowest_worth;
    float tried_prior = 0;
    for (Edge& edge : edges) {
        const NodeId child = edge.child.load(std::memory_order_acquire);
        const auto visitors = static_cast<float>(edge.visitors);
        const float visits = static_cast<float>(edge.visits) + visitors;
        float score = child != no_node ? goal_.worth(graph_[child].value(), mover)
                                       : worth_here - tuning_.untried_penalty * std::sqrt(tried_prior);
        if (visitors > 0) score -= visitor_penalty * visitors / visits;
        score += reach * edge.prior / (1 + visits);
        if (score > best_score) {
            best_score = score;
            best = &edge;
        }
        if (child == no_node && visitors == 0) break;
        tried_prior += edge.prior;
    }
    node.last_choice = static_cast<std::uint8_t>(best - edges.data());
    return *best;
}

void Walker::update(Node& node, Colour mover) const {
    struct Seen {
        Value value;
        float worth;
        float visits;
    };

    std::array<Seen, Graph::max_edges_of_node> seen;
    std::size_t seen_count = 0;
    std::size_t proven_count = 0;
    Seen favourite{{}, lowest_worth, 0};
    Seen best_proven = favourite;
    const std::span<Edge> edges = graph_.edges_of(node);
    for (const Edge& edge : edges) {
        const NodeId id = edge.child.load(std::memory_order_acquire);
        if (id == no_node) break;
        const bool proven = graph_[id].proven.load(std::memory_order_acquire);
        const Value value = graph_[id].value();
        const Seen& child = seen[seen_count++] = {value, goal_.worth(value, mover), static_cast<float>(edge.visits)};
        if (child.visits > favourite.visits) favourite = child;
        if (proven && child.worth > best_proven.worth) best_proven = child;
        proven_count += proven ? 1 : 0;
    }
    if (node.proven) return;
    if (node.has_every_turn && proven_count == edges.size()) return mark_proven(node, best_proven.value);

    Value sum = node.own;
    float total = 1;
    for (const Seen& child : std::span(seen).first(seen_count)) {
        const float gap = std::max(favourite.worth - child.worth, 0.F) / tuning_.outlier_gap;
        const float weight = child.visits / (1 + gap * gap);
        sum = {sum.margin + weight * child.value.margin, sum.win_chance + weight * child.value.win_chance};
        total += weight;
    }
    const Value mean{sum.margin / total, sum.win_chance / total};
    node.searched = goal_.worth(mean, mover) < best_proven.worth ? best_proven.value : mean;
}

}  // namespace cathedral
