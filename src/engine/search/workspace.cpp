#include "engine/search/workspace.hpp"

#include <algorithm>

namespace cathedral {

namespace {

// A search by time starts with this and doubles it as needed.
constexpr std::size_t first_graph_bytes = std::size_t{4} << 20;

// For each thread. A larger cache would save few passes, and would crowd the weights out of the processor's own.
constexpr std::size_t max_cache_bytes = std::size_t{1} << 20;

std::size_t solver_bytes(std::size_t share, std::optional<std::uint64_t> playouts) {
    constexpr std::uint64_t least = 1 << 17;
    constexpr std::uint64_t per_playout = 64;
    return playouts && *playouts < share ? std::min<std::uint64_t>(share, least + *playouts * per_playout) : share;
}

}  // namespace

Workspace::Workspace(const network::Weights& weights, int threads, std::size_t bytes,
                     std::optional<std::uint64_t> playouts, const Tuning& tuning)
    : max_graph_bytes(bytes / 16 * 5), root_solver(solver_bytes(bytes / 4, playouts), threads) {
    const std::size_t wanted =
        playouts ? Graph::bytes_for(*playouts, static_cast<std::size_t>(tuning.width)) : SIZE_MAX;
    graph = std::make_unique<Graph>(std::min({wanted, first_graph_bytes, max_graph_bytes}));
    workers.reserve(threads);
    for (int thread = 0; thread < threads; ++thread)
        workers.push_back({Evaluator(weights, std::min(max_cache_bytes, bytes / 16 / threads)),
                           Solver(solver_bytes(bytes / 16 / threads, playouts))});
}

}  // namespace cathedral
