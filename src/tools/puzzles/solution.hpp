// Proves what every move of a puzzle is worth, and follows each best move for as long as the play stays sharp.
#pragma once

#include <cstdint>

#include "network/evaluator.hpp"
#include "solver/solver.hpp"
#include "tools/puzzles/puzzle.hpp"

namespace cathedral::puzzles {

// Thrown when a position needs more nodes than were allowed, or more steps than are worth storing.
struct TooLarge {};

// The work on one position, all of which shares a budget of nodes.
class SolutionBuilder {
public:
    SolutionBuilder(Solver& solver, Evaluator& evaluator, std::uint64_t nodes);

    // The mover's margin, if it is from `min` to `max`.
    std::optional<int> margin_within(const Position& position, int min, int max);

    // The steps from a position with that margin, or none when its best moves don't stand out. A wrong move's loss is
    // only given as 1, because most positions are dropped before it matters.
    Steps steps_from(const Position& position, int margin);

    // Gives each wrong move its exact loss, and the opponent's best answer.
    void refute_wrong_moves(Step& step, int margin);

    // In a settled position: the same city after the opponent has built all that fits, in the best way.
    Position with_opponent_finished(const Position& position);

private:
    SolveLimits limits() const;
    bool reaches(const Position& position, Move move, int margin);
    int worth(const Position& position, Move move, int guess);
    std::vector<Move> natural_order(const Position& position);
    bool is_sharp(const Position& position, int margin);
    Move best_reply(const Position& position, int margin, const std::vector<Move>& preferred);
    std::optional<std::size_t> add_step(Steps& steps, const Position& position, int margin, int moves_left);
    void follow(Steps& steps, const Position& position, Choice& choice, int margin, int moves_left);

    Solver& solver_;
    Evaluator& evaluator_;
    std::uint64_t last_node_;
};

}  // namespace cathedral::puzzles
