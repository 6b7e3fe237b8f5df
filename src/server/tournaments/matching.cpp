// All is built on Edmonds' unweighted matching. Boost's maximum_weighted_matching would be shorter, but in the versions
// that we support it gives wrong answers, crashes or never ends: https://github.com/boostorg/graph/issues/399
#include "server/tournaments/matching.hpp"

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>

namespace cathedral::server::tournaments {

Edges largest_matching(std::span<const Edge> edges) {
    using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
    const Number nobody = boost::graph_traits<Graph>::null_vertex();
    Number size = 0;
    for (const Edge& edge : edges) size = std::max({size, edge.first + 1, edge.second + 1});

    // Taking the early edges first favours them, and often leaves nothing to search for.
    std::vector<Number> mates(size, nobody);
    for (const auto& [first, second] : edges) {
        if (mates[first] != nobody || mates[second] != nobody) continue;
        mates[first] = second;
        mates[second] = first;
    }
    const auto is_left_out = [&](Number vertex) { return mates[vertex] == nobody; };
    if (std::any_of(edges.begin(), edges.end(),
                    [&](const Edge& edge) { return is_left_out(edge.first) || is_left_out(edge.second); })) {
        Graph graph(size);
        for (const auto& [first, second] : edges) boost::add_edge(first, second, graph);
        boost::edmonds_augmenting_path_finder finder(graph, mates.data(), boost::get(boost::vertex_index, graph));
        while (finder.augment_matching()) continue;
        finder.get_current_matching(mates.data());
    }

    Edges matching;
    std::copy_if(edges.begin(), edges.end(), std::back_inserter(matching),
                 [&](const Edge& edge) { return mates[edge.first] == edge.second; });
    return matching;
}

// The shortest run of the best edges that still has a largest matching needs its last edge. The rest follows likewise.
Edges best_matching(Edges edges) {
    Edges needed;
    for (Edges matching = largest_matching(edges); !matching.empty(); matching.pop_back()) {
        const auto drop_those_after_matching = [&] {
            edges.erase(std::find(edges.begin(), edges.end(), matching.back()) + 1, edges.end());
        };
        drop_those_after_matching();
        std::size_t too_few = matching.size() - 1;
        // The first try is one edge fewer, as the matching in hand is often the best already.
        for (std::size_t count = edges.size() - 1; count > too_few; count = (too_few + edges.size()) / 2) {
            if (Edges better = largest_matching(std::span(edges).first(count)); better.size() == matching.size()) {
                matching = std::move(better);
                drop_those_after_matching();
            } else {
                too_few = count;
            }
        }
        const Edge worst = needed.emplace_back(matching.back());
        edges = without_vertex(without_vertex(std::move(edges), worst.first), worst.second);
    }
    std::reverse(needed.begin(), needed.end());
    return needed;
}

Edges without_vertex(Edges edges, Number vertex) {
    std::erase_if(edges, [vertex](const Edge& edge) { return edge.touches(vertex); });
    return edges;
}

}  // namespace cathedral::server::tournaments
