#include "server/lobby/quick_pairing.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

namespace cathedral::server {

namespace {

// Indexes, by terms and then by rating. Of a player's seeks on equal terms, only the oldest is kept.
std::vector<std::size_t> seeks_in_line(std::span<const Seek> seeks) {
    std::vector<std::size_t> line(seeks.size());
    std::iota(line.begin(), line.end(), 0);
    std::stable_sort(line.begin(), line.end(),
                     [&](std::size_t a, std::size_t b) { return seeks[a].waited > seeks[b].waited; });
    std::set<std::pair<PlayerKey, SeekTerms>> seen;
    std::vector<std::size_t> kept;
    for (const std::size_t index : line)
        if (seen.emplace(seeks[index].player, seeks[index].terms).second) kept.push_back(index);
    std::stable_sort(kept.begin(), kept.end(), [&](std::size_t a, std::size_t b) {
        return std::tie(seeks[a].terms, seeks[a].rating) < std::tie(seeks[b].terms, seeks[b].rating);
    });
    return kept;
}

}  // namespace

// A small club has few to choose from, so after half a minute almost anyone will do.
int rating_window(Millis waited) {
    constexpr int at_first = 200;
    constexpr int each_second = 50;
    const auto seconds = std::chrono::floor<std::chrono::seconds>(std::min<Millis>(waited, std::chrono::hours(1)));
    return at_first + each_second * static_cast<int>(seconds.count());
}

// Whoever can reach anyone can reach a neighbour in the line. Those whom a pair stood between meet at the next call.
std::vector<std::pair<std::size_t, std::size_t>> pair_seeks(std::span<const Seek> seeks) {
    struct Neighbours {
        int gap;
        Millis waited;
        std::size_t lower;
        std::size_t higher;
    };

    const std::vector<std::size_t> line = seeks_in_line(seeks);
    std::vector<Neighbours> possible;
    for (std::size_t place = 1; place < line.size(); ++place) {
        const Seek& lower = seeks[line[place - 1]];
        const Seek& higher = seeks[line[place]];
        const Neighbours two{higher.rating - lower.rating, std::max(lower.waited, higher.waited), line[place - 1],
                             line[place]};
        if (lower.terms == higher.terms && two.gap <= rating_window(two.waited)) possible.push_back(two);
    }
    std::stable_sort(possible.begin(), possible.end(), [](const Neighbours& a, const Neighbours& b) {
        return std::tie(a.gap, b.waited) < std::tie(b.gap, a.waited);
    });

    std::set<PlayerKey> paired;
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (const Neighbours& two : possible) {
        if (paired.contains(seeks[two.lower].player) || paired.contains(seeks[two.higher].player)) continue;
        paired.insert({seeks[two.lower].player, seeks[two.higher].player});
        pairs.emplace_back(two.lower, two.higher);
    }
    return pairs;
}

}  // namespace cathedral::server
