#include "engine/search/report.hpp"

#include <algorithm>
#include <cmath>

#include "engine/search/playout.hpp"

namespace cathedral {

namespace {

// Best first. Untried moves come last, by prior.
std::vector<const Edge*> ranked_edges(const Graph& graph, const Node& node, Colour mover, Goal goal, float caution) {
    std::vector<std::pair<float, const Edge*>> scored;
    for (const Edge& edge : graph.edges_of(node)) {
        float score = -1000;
        if (const NodeId id = edge.child; id != no_node) {
            const Node& child = graph[id];
            const float doubt = child.proven ? 0 : caution / std::sqrt(static_cast<float>(child.visits));
            score = goal.worth(child.value(), mover) - doubt;
        }
        scored.emplace_back(score, &edge);
    }
    std::stable_sort(scored.begin(), scored.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    std::vector<const Edge*> edges(scored.size());
    std::transform(scored.begin(), scored.end(), edges.begin(), [](const auto& entry) { return entry.second; });
    return edges;
}

std::vector<LineStep> main_line(const Graph& graph, Position position, const Edge* edge, Goal goal, float caution) {
    std::vector<LineStep> line;
    while (position.is_legal(edge->move)) {
        line.push_back({{edge->move}, position.mover()});
        position.play(edge->move);
        if (edge->child == no_node) break;
        const auto edges = ranked_edges(graph, graph[edge->child], position.mover(), goal, caution);
        if (edges.empty()) break;
        edge = edges.front();
    }
    return line;
}

}  // namespace

void set_value(Candidate& candidate, Value value, Colour mover) {
    candidate.margin = mover == dark ? value.margin : 0 - value.margin;  // not -0
    candidate.win_chance = mover == dark ? value.win_chance : 1 - value.win_chance;
}

std::vector<Candidate> rank_moves(const Graph& graph, NodeId root, const Position& position, Goal goal, float caution,
                                  int lines) {
    std::vector<Candidate> candidates;
    for (const Edge* edge : ranked_edges(graph, graph[root], position.mover(), goal, caution)) {
        const bool tried = edge->child != no_node;
        // There is nothing to say of an untried move, unless it is all that we have.
        if (!tried && !candidates.empty()) break;
        Candidate candidate{.turn = {edge->move},
                            .playouts = edge->visits,
                            .proven = tried && graph[edge->child].proven,
                            .line = {{{edge->move}, position.mover()}}};
        if (std::ssize(candidates) < lines) candidate.line = main_line(graph, position, edge, goal, caution);
        set_value(candidate, graph[tried ? edge->child.load() : root].value(), position.mover());
        candidates.push_back(candidate);
    }
    return candidates;
}

void hold_to_order(std::vector<Candidate>& candidates) {
    std::vector<Candidate> held;
    for (Candidate& candidate : candidates) {
        candidate.searched_margin = candidate.margin;
        if (!held.empty() && candidate.margin > held.back().margin) {
            if (candidate.proven) continue;
            candidate.margin = held.back().margin;
            candidate.win_chance = std::min(candidate.win_chance, held.back().win_chance);
        }
        held.push_back(std::move(candidate));
    }
    candidates = std::move(held);
}

std::array<float, square_limit> likely_owners(Position position, const Candidate& best, Evaluator& evaluator,
                                              int samples, std::uint64_t seed) {
    // Only a proven line is sure enough to follow to its end.
    for (const LineStep& step : std::span(best.line).first(best.proven ? best.line.size() : 1))
        position.play(step.turn);
    std::array<float, square_limit> owners{};
    Random random(seed);
    for (int sample = 0; sample < samples; ++sample) {
        const Position end = play_out(position, evaluator, random);
        for (const Colour colour : both_colours)
            for_each_square(end.buildings(colour) | end.territory(colour),
                            [&](Square at) { owners[at] += sign_of(colour); });
    }
    for (float& owner : owners) owner /= static_cast<float>(samples);
    return owners;
}

}  // namespace cathedral
