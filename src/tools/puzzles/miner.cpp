#include "tools/puzzles/miner.hpp"

#include <algorithm>

#include "engine/search/playout.hpp"
#include "network/weights.hpp"
#include "rules/random_move.hpp"
#include "tools/puzzles/difficulty.hpp"
#include "tools/puzzles/solution.hpp"
#include "tools/puzzles/themes.hpp"

namespace cathedral::puzzles {

namespace {

// Careful rounds give close contests, and careless ones the large territories that make good packings.
constexpr std::array self_play_temperatures{1.2F, 2.2F};

// With more, few positions can be proven within the budget.
constexpr int max_open_squares = 28;

constexpr int min_moves = 30;
constexpr int min_packing_moves = 12;

// By difficulty. Three buildings may fool the network, but never hold a person up for long.
constexpr std::array min_packed_buildings{3, 4, 4};

// The player wins a contested round, but not by so much that nothing is at stake.
constexpr int min_margin = 1;
constexpr int max_margin = 12;

// How far the network's estimate of a margin may lie outside those, and the solver still be asked.
constexpr float estimate_slack = 2;

// Valuing every wrong move may take this many times the nodes that finding the best ones may.
constexpr std::uint64_t refutation_effort = 20;

constexpr std::size_t solver_bytes = std::size_t{16} << 20;

// The fewest moves in which the player can finish.
int shortest_solution(const Steps& steps, const Step& step) {
    int shortest = buildings_per_player;
    for (const Choice& choice : step.choices)
        if (choice.loss == 0)
            shortest = std::min(shortest, 1 + (choice.next ? shortest_solution(steps, steps[*choice.next]) : 0));
    return shortest;
}

// Any building of the packing may go first, so it has more best moves than a contest does.
bool is_tight_packing(const Puzzle& puzzle) {
    const Steps& steps = puzzle.steps;
    const std::vector<Choice>& choices = steps.front().choices;
    const auto best = std::count_if(choices.begin(), choices.end(), [](const Choice& c) { return c.loss == 0; });
    return 3 * best <= std::ssize(choices) &&
           shortest_solution(steps, steps.front()) >= min_packed_buildings[static_cast<std::size_t>(puzzle.difficulty)];
}

class Miner {
public:
    explicit Miner(const Plan& plan) : plan_(plan) {}

    std::optional<Puzzle> search_round(int round) {
        Random random(scramble(plan_.seed) + static_cast<std::uint64_t>(round));
        const float temperature = self_play_temperatures[random.below(self_play_temperatures.size())];
        Position position({}, round % 2 == 0 ? dark : light);
        position.play(random_move(position, random));
        for (; !position.is_settled(); position.play(draw_move(position, evaluator_, temperature, random)))
            if (auto puzzle = try_position(position)) return puzzle;
        if (position.is_over()) return std::nullopt;
        auto puzzle = try_position(position);
        if (puzzle || !position.can_build(opponent(position.mover()))) return puzzle;
        return try_position(with_turn_passed(position));
    }

private:
    int& found(Theme theme, Difficulty difficulty) {
        return found_[static_cast<std::size_t>(theme)][static_cast<std::size_t>(difficulty)];
    }

    bool might_be_wanted(const Position& position) {
        for (std::size_t theme = 0; theme < found_.size(); ++theme)
            if (*std::min_element(found_[theme].begin(), found_[theme].end()) < plan_.each &&
                might_have(static_cast<Theme>(theme), position))
                return true;
        return false;
    }

    bool is_promising(const Position& position) {
        if (position.is_settled()) return position.legal_move_count() >= min_packing_moves;
        if (count(position.open_ground()) > max_open_squares || position.legal_move_count() < min_moves) return false;
        const float margin = evaluator_.estimate(position).margin;
        return margin >= min_margin - estimate_slack && margin <= max_margin + estimate_slack;
    }

    // All but the wrong moves' losses, which cost the most to find.
    std::optional<Puzzle> outline(const Position& played) {
        SolutionBuilder builder(solver_, evaluator_, plan_.nodes);
        const bool packing = played.is_settled();
        const std::optional<int> margin = packing
                                              ? builder.margin_within(played, -squares_per_player, squares_per_player)
                                              : builder.margin_within(played, min_margin, max_margin);
        if (!margin) return std::nullopt;
        const Steps steps = builder.steps_from(packing ? builder.with_opponent_finished(played) : played, *margin);
        const std::optional<Theme> theme = steps.empty() ? std::nullopt : theme_of(steps);
        if (!theme) return std::nullopt;
        const Puzzle puzzle{steps, *margin, *theme, difficulty_of(steps, evaluator_)};
        return packing && !is_tight_packing(puzzle) ? std::nullopt : std::optional(puzzle);
    }

    std::optional<Puzzle> try_position(const Position& position) {
        if (!is_promising(position) || !might_be_wanted(position)) return std::nullopt;
        try {
            std::optional<Puzzle> puzzle = outline(position);
            if (!puzzle || found(puzzle->theme, puzzle->difficulty) == plan_.each) return std::nullopt;
            SolutionBuilder builder(solver_, evaluator_, refutation_effort * plan_.nodes);
            for (Step& step : puzzle->steps) builder.refute_wrong_moves(step, puzzle->margin);
            if (puzzle->theme == Theme::escape && !is_threat_real(puzzle->steps.front())) return std::nullopt;
            ++found(puzzle->theme, puzzle->difficulty);
            return puzzle;
        } catch (const TooLarge&) {
            return std::nullopt;
        }
    }

    Plan plan_;
    Evaluator evaluator_{network::built_in_weights()};
    Solver solver_{solver_bytes};
    std::array<std::array<int, difficulty_names.size()>, theme_names.size()> found_{};
};

}  // namespace

std::vector<Puzzle> mine(const Plan& plan, const std::function<void(const Puzzle&, int)>& on_found) {
    Miner miner(plan);
    std::vector<Puzzle> puzzles;
    for (int round = 0; round < plan.rounds && puzzles.size() < plan.wanted(); ++round) {
        if (const std::optional<Puzzle> puzzle = miner.search_round(round)) {
            puzzles.push_back(*puzzle);
            on_found(*puzzle, round + 1);
        }
    }
    return puzzles;
}

}  // namespace cathedral::puzzles
