#include "engine/search/root_proofs.hpp"

#include <algorithm>

#include "engine/search/report.hpp"

namespace cathedral {

RootProofs::RootProofs(Solver& solver, const Position& root, Goal goal, std::size_t wanted, bool with_lines)
    : solver_(solver), root_(root), goal_(goal), wanted_(wanted), with_lines_(with_lines) {}

void RootProofs::extend(const std::vector<Candidate>& ranked, const SolveLimits& limits) {
    complete_ =
        prove_best(ranked, limits) && (wanted_ == 1 || (prove_favourites(ranked, limits) && prove_rest(limits)));
}

bool RootProofs::prove_best(const std::vector<Candidate>& ranked, const SolveLimits& limits) {
    if (!proven_.empty()) return true;
    std::vector<Move> order(ranked.size());
    std::transform(ranked.begin(), ranked.end(), order.begin(), [](const Candidate& c) { return c.turn.move; });
    const Solution solution = solver_.solve(root_, limits, nearest_int(ranked.front().margin), order);
    if (!solution.margin.is_exact() || !solution.best) return false;
    add(*solution.best, solution.margin.lower, limits);
    return true;
}

bool RootProofs::prove_favourites(const std::vector<Candidate>& ranked, const SolveLimits& limits) {
    for (const Candidate& candidate : std::span(ranked).first(std::min(wanted_, ranked.size()))) {
        if (has(candidate.turn)) continue;
        const std::optional<int> margin = solver_.value_after(root_, candidate.turn, limits);
        if (!margin) return false;
        add(candidate.turn, *margin, limits);
    }
    return true;
}

bool RootProofs::prove_rest(const SolveLimits& limits) {
    // No turn beats a best one, so there may be nothing left to show.
    const auto is_best = [&](const Candidate& candidate) { return candidate.margin == proven_.front().margin; };
    if (static_cast<std::size_t>(std::count_if(proven_.begin(), proven_.end(), is_best)) >= wanted_) return true;
    const std::vector<TurnValue> values = solver_.turn_values(root_, limits);
    if (!std::all_of(values.begin(), values.end(), [](const TurnValue& value) { return value.margin.is_exact(); }))
        return false;
    for (const TurnValue& value : std::span(values).first(std::min(wanted_, values.size())))
        if (!has(value.turn)) add(value.turn, value.margin.lower, limits);
    return true;
}

bool RootProofs::has(const Turn& turn) const {
    return std::any_of(proven_.begin(), proven_.end(), [&](const Candidate& known) { return known.turn == turn; });
}

void RootProofs::add(const Turn& turn, int margin, const SolveLimits& limits) {
    Candidate candidate{.turn = turn, .proven = true, .line = {{turn, root_.mover()}}};
    set_value(candidate, goal_.exactly(root_.mover() == dark ? margin : -margin), root_.mover());
    Position position = root_;
    for (position.play(turn); with_lines_ && !position.is_over(); position.play(candidate.line.back().turn)) {
        const Solution next = solver_.solve(position, limits);
        if (!next.margin.is_exact() || !next.best) break;
        candidate.line.push_back({*next.best, position.mover()});
    }
    proven_.push_back(candidate);
}

std::vector<Candidate> RootProofs::merged_with(const std::vector<Candidate>& ranked) const {
    std::vector<Candidate> merged = proven_;
    for (Candidate& candidate : merged)
        for (const Candidate& searched : ranked)
            if (searched.turn == candidate.turn) candidate.playouts = searched.playouts;
    for (Candidate candidate : ranked) {
        if (complete_ || merged.size() >= wanted_ || has(candidate.turn)) continue;
        if (!proven_.empty()) {
            candidate.margin = std::min(candidate.margin, proven_.front().margin);
            candidate.win_chance = std::min(candidate.win_chance, proven_.front().win_chance);
        }
        merged.push_back(candidate);
    }
    if (!proven_.empty())
        std::stable_sort(merged.begin(), merged.end(),
                         [](const auto& a, const auto& b) { return a.margin > b.margin; });
    merged.resize(std::min(merged.size(), wanted_));
    return merged;
}

}  // namespace cathedral
