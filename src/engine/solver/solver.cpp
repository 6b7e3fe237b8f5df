#include "engine/solver/solver.hpp"

#include <algorithm>

#include "engine/solver/bounds.hpp"
#include "engine/solver/prover.hpp"
#include "engine/solver/turns.hpp"

namespace cathedral {

using solver::Endgame;
using solver::Prover;

class Solver::Team {
public:
    Team(std::size_t bytes, int /*threads*/) : table(bytes - packer_bytes(bytes)), leader(table, packer_bytes(bytes)) {}

    static std::size_t packer_bytes(std::size_t bytes) { return std::min<std::size_t>(bytes / 8, 1 << 20); }

    solver::Table table;
    Prover leader;
};

namespace {

int first_guess(const Position& position, const std::optional<Endgame>& game) {
    if (!game) return 0;
    const Colour mover = position.mover();
    return (points_left_by_home(*game, opponent(mover)) - points_left_by_home(*game, mover)) * 3 / 4 + 1;
}

// Closes in on a margin from a guess, one null-window proof at a time. `reaches` answers nothing when stopped.
template <class Reaches>
void narrow(MarginBounds& bounds, int guess, Reaches&& reaches) {
    for (int target = guess, step = 0; !bounds.is_exact(); ++step) {
        target = std::clamp(target, bounds.lower + 1, bounds.upper);
        const std::optional<bool> reached = reaches(target);
        if (!reached) return;
        if (*reached) {
            bounds.lower = target;
        } else {
            bounds.upper = target - 1;
        }
        target += *reached ? 1 : -1;
    }
}

std::optional<bool> unless_stopped(bool answer, const Prover& prover) {
    return prover.budget().stopped() ? std::nullopt : std::optional(answer);
}

}  // namespace

Solver::Solver(std::size_t bytes, int threads) : team_(std::make_unique<Team>(bytes, threads)) {}

Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

void Solver::clear() {
    team_->table.clear();
    team_->leader.clear();
}

std::uint64_t Solver::nodes() const { return team_->leader.budget().nodes(); }

std::optional<bool> Solver::at_least(const Position& position, int margin, const SolveLimits& limits) {
    Prover& prover = team_->leader;
    prover.budget().start(limits);
    return unless_stopped(prover.reaches(position, prover.cut_down(position), margin), prover);
}

std::optional<int> Solver::value(const Position& position, const SolveLimits& limits, std::optional<int> guess) {
    if (position.is_over()) return position.margin(position.mover());
    Prover& prover = team_->leader;
    prover.budget().start(limits);
    const auto game = prover.cut_down(position);
    MarginBounds bounds;
    narrow(bounds, guess.value_or(first_guess(position, game)),
           [&](int target) { return unless_stopped(prover.reaches(position, game, target), prover); });
    return bounds.is_exact() ? std::optional(bounds.lower) : std::nullopt;
}

Solution Solver::solve(const Position& position, const SolveLimits& limits, std::optional<int> guess,
                       std::span<const Move> try_first) {
    if (position.is_over()) return {{position.margin(position.mover()), position.margin(position.mover())}};
    Prover& prover = team_->leader;
    prover.budget().start(limits);
    const auto game = prover.cut_down(position);
    std::vector<Move> favourites;
    std::copy_if(try_first.begin(), try_first.end(), std::back_inserter(favourites),
                 [&](Move move) { return position.is_legal(move); });
    Solution solution{.best = Turn{favourites.empty() ? prover.ordered_moves(position, game)[0] : favourites[0]}};
    const auto find_turn = [&](std::span<const Move> moves, int target) {
        for (const Move move : moves) {
            for (const Turn& turn : solver::turns_with(position, move)) {
                const bool reached = prover.turn_reaches(position, turn, target);
                if (prover.budget().stopped()) return false;
                if (!reached) continue;
                solution.best = turn;
                return true;
            }
        }
        return false;
    };
    narrow(solution.margin, guess.value_or(first_guess(position, game)), [&](int target) -> std::optional<bool> {
        if (find_turn(favourites, target)) return true;
        if (!prover.reaches(position, game, target)) return unless_stopped(false, prover);
        return unless_stopped(find_turn(prover.ordered_moves(position, game), target), prover);
    });
    return solution;
}

std::vector<TurnValue> Solver::turn_values(const Position& position, const SolveLimits& limits) {
    const Solution solution = solve(position, limits);
    Prover& prover = team_->leader;
    std::vector<TurnValue> values;
    if (position.is_over()) return values;
    int guess = solution.margin.upper;
    for (const Move move : prover.ordered_moves(position, prover.cut_down(position))) {
        for (const Turn& turn : solver::turns_with(position, move)) {
            MarginBounds bounds{.upper = solution.margin.upper};
            if (turn == solution.best) bounds = solution.margin;
            narrow(bounds, guess, [&](int target) -> std::optional<bool> {
                if (prover.budget().stopped()) return std::nullopt;
                return unless_stopped(prover.turn_reaches(position, turn, target), prover);
            });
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
