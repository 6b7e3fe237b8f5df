#include "solver/solver.hpp"

#include <algorithm>

#include "solver/bounds.hpp"
#include "solver/team.hpp"
#include "solver/turns.hpp"

namespace cathedral {

using solver::Endgame;
using solver::Team;

namespace {

// A straight line through the margins of solved positions with about 30 open squares.
int first_guess(const Position& position, const std::optional<Endgame>& game) {
    if (!game) return 0;
    const Colour mover = position.mover();
    return (points_left_by_home(*game, opponent(mover)) - points_left_by_home(*game, mover)) * 4 / 7 + 2;
}

// In these three, reaches(target) is one null-window proof, and answers nothing once the search is stopped.

template <class Reaches>
bool probe(MarginBounds& bounds, int target, Reaches& reaches) {
    if (target <= bounds.lower || target > bounds.upper) return true;
    const std::optional<bool> reached = reaches(target);
    if (reached == true) bounds.lower = target;
    if (reached == false) bounds.upper = target - 1;
    return reached.has_value();
}

// Proofs far from the margin cost next to nothing, and give a search that is stopped something to report.
template <class Reaches>
void bracket(MarginBounds& bounds, int guess, Reaches&& reaches) {
    for (const int distance : {32, 16, 8, 4})
        if (!probe(bounds, guess - distance, reaches) || !probe(bounds, guess + distance, reaches)) return;
}

// Steps from the guess to the margin.
template <class Reaches>
void narrow(MarginBounds& bounds, int guess, Reaches&& reaches) {
    while (!bounds.is_exact())
        if (!probe(bounds, std::clamp(guess, bounds.lower + 1, bounds.upper), reaches)) return;
}

// The first turn with one of these moves that reaches the target, unless the search is stopped first.
std::optional<Turn> find_turn(Team& team, const Position& position, std::span<const Move> moves, int target) {
    for (const Move move : moves) {
        for (const Turn& turn : solver::turns_with(position, move)) {
            const std::optional<bool> reached = team.turn_reaches(position, turn, target);
            if (!reached) return std::nullopt;
            if (*reached) return turn;
        }
    }
    return std::nullopt;
}

}  // namespace

Solver::Solver(std::size_t bytes, int threads) : team_(std::make_unique<Team>(bytes, threads)) {}

Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

std::uint64_t Solver::nodes() const { return team_->nodes(); }

std::optional<bool> Solver::at_least(const Position& position, int margin, const SolveLimits& limits) {
    team_->start(limits);
    return team_->reaches(position, team_->leader().cut_down(position), margin);
}

std::optional<int> Solver::value(const Position& position, const SolveLimits& limits, std::optional<int> guess) {
    if (position.is_over()) return position.margin(position.mover());
    team_->start(limits);
    const auto game = team_->leader().cut_down(position);
    MarginBounds bounds;
    narrow(bounds, guess.value_or(first_guess(position, game)),
           [&](int target) { return team_->reaches(position, game, target); });
    return bounds.is_exact() ? std::optional(bounds.lower) : std::nullopt;
}

std::optional<int> Solver::value_after(const Position& position, const Turn& turn, const SolveLimits& limits,
                                       std::optional<int> guess) {
    const solver::Successor next(position, turn);
    if (guess) guess = next.margin(*guess);
    const std::optional<int> margin = value(next.position, limits, guess);
    return margin ? std::optional(next.margin(*margin)) : std::nullopt;
}

std::optional<bool> Solver::at_least_after(const Position& position, const Turn& turn, int margin,
                                           const SolveLimits& limits) {
    team_->start(limits);
    return team_->turn_reaches(position, turn, margin);
}

std::optional<Turn> Solver::turn_reaching(const Position& position, int margin, const SolveLimits& limits) {
    if (position.is_over()) return std::nullopt;
    team_->start(limits);
    return find_turn(*team_, position, team_->leader().ordered_moves(position, team_->leader().cut_down(position)),
                     margin);
}

Solution Solver::solve(const Position& position, const SolveLimits& limits, std::optional<int> guess,
                       std::span<const Move> try_first) {
    if (position.is_over()) return {{position.margin(position.mover()), position.margin(position.mover())}};
    team_->start(limits);
    const auto game = team_->leader().cut_down(position);
    std::vector<Move> favourites;
    std::copy_if(try_first.begin(), try_first.end(), std::back_inserter(favourites),
                 [&](Move move) { return position.is_legal(move); });
    Solution solution;
    solution.best = {favourites.empty() ? team_->leader().ordered_moves(position, game).front() : favourites.front()};
    const auto reaches = [&](int target) -> std::optional<bool> {
        std::optional<Turn> turn = find_turn(*team_, position, favourites, target);
        if (!turn) {
            const std::optional<bool> reached = team_->reaches(position, game, target);
            if (reached != true) return reached;
            turn = find_turn(*team_, position, team_->leader().ordered_moves(position, game), target);
        }
        if (!turn) return std::nullopt;
        solution.best = turn;
        return true;
    };
    const int start = std::clamp(guess.value_or(first_guess(position, game)), -squares_per_player, squares_per_player);
    bracket(solution.margin, start, reaches);
    narrow(solution.margin, start, reaches);
    return solution;
}

std::vector<TurnValue> Solver::turn_values(const Position& position, const SolveLimits& limits) {
    if (position.is_over()) return {};
    const Solution solution = solve(position, limits);
    std::vector<TurnValue> values;
    int guess = solution.margin.upper;
    for (const Move move : team_->leader().ordered_moves(position, team_->leader().cut_down(position))) {
        for (const Turn& turn : solver::turns_with(position, move)) {
            MarginBounds bounds =
                turn == solution.best ? solution.margin : MarginBounds{.upper = solution.margin.upper};
            narrow(bounds, guess, [&](int target) { return team_->turn_reaches(position, turn, target); });
            guess = bounds.upper;
            values.push_back({turn, bounds});
        }
    }
    std::stable_sort(values.begin(), values.end(), [](const TurnValue& a, const TurnValue& b) {
        return a.margin.lower != b.margin.lower ? a.margin.lower > b.margin.lower : a.margin.upper > b.margin.upper;
    });
    return values;
}

}  // namespace cathedral
