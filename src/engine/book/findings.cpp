#include "engine/book/findings.hpp"

#include <algorithm>
#include <cmath>

namespace cathedral::book {

namespace {

// With fewer, the normal curve would make the interval too narrow.
constexpr int min_rounds_for_interval = 100;

// Those that tie with the last of them count too.
constexpr std::size_t min_best_placements = 8;

Measure measure(const Book& book, const std::vector<int>& starts, int strength) {
    double rounds = 0;
    double points = 0;
    double margins = 0;
    double squares = 0;
    for (const int start : starts) {
        const Tally& tally = book.tallies[start][strength];
        rounds += tally.rounds;
        points += tally.wins + tally.draws / 2.0;
        margins += tally.margins;
        squares += tally.squared_margins;
    }
    if (rounds <= 0) return {};
    Measure result{.rounds = static_cast<int>(rounds), .margin = margins / rounds, .score = points / rounds};
    if (rounds >= min_rounds_for_interval)
        result.error = 1.96 * std::sqrt(std::max(squares - margins * result.margin, 0.0) / (rounds - 1) / rounds);
    return result;
}

std::optional<int> value_after(const Book& book, Move cathedral) {
    Position position;
    position.play(cathedral);
    const auto entry = book.entries.find(frame_of(position).key);
    return entry == book.entries.end() ? std::nullopt : entry->second.choices.front().value;
}

}  // namespace

Findings findings_in(const Book& book, Colour first_mover) {
    std::array<int, placement_count> values{};
    std::vector<int> starts;
    for (int start = 0; start < placement_count; ++start)
        if (const auto value = value_after(book, placements()[start])) {
            values[start] = *value;
            starts.push_back(start);
        }
    std::stable_sort(starts.begin(), starts.end(), [&](int a, int b) { return values[a] < values[b]; });
    std::vector<int> best;
    for (const int start : starts)
        if (best.size() < min_best_placements || values[start] == values[best.back()]) best.push_back(start);

    Findings findings;
    for (int strength = 0; strength < strength_count; ++strength)
        findings.strengths.push_back({book.playouts_at_strength(strength), measure(book, starts, strength),
                                      measure(book, best, strength), measure(book, {balanced_start}, strength)});
    const auto unfairness = [&](int start) {
        return std::pair(std::abs(values[start]), std::abs(measure(book, {start}, placement_strength).margin));
    };
    std::stable_sort(starts.begin(), starts.end(), [&](int a, int b) { return unfairness(a) < unfairness(b); });
    const Symmetry view(first_mover == dark ? 0 : 4);
    for (const int start : starts)
        findings.placements.push_back({view(placements()[start]), static_cast<double>(values[start]) / units_per_square,
                                       measure(book, {start}, placement_strength)});
    return findings;
}

}  // namespace cathedral::book
