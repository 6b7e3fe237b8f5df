#include "tools/puzzles/solution.hpp"

#include <algorithm>
#include <cassert>

#include "tools/puzzles/themes.hpp"

namespace cathedral::puzzles {

namespace {

// A step is sharp when it has at most this many best moves, each among several others, which all lose the gap or more.
constexpr std::size_t max_best_moves = 3;
constexpr std::size_t moves_for_each_best = 8;
constexpr int min_gap = 2;

constexpr int max_contest_length = 3;  // in the player's moves

// Five buildings in any order take 31, and a second way to pack some of them a few more.
constexpr std::size_t max_steps = 40;

template <class Answer>
Answer proven(const std::optional<Answer>& answer) {
    if (!answer) throw TooLarge{};
    return *answer;
}

bool has(const std::vector<Move>& moves, Move move) {
    return std::find(moves.begin(), moves.end(), move) != moves.end();
}

}  // namespace

SolutionBuilder::SolutionBuilder(Solver& solver, Evaluator& evaluator, std::uint64_t nodes)
    : solver_(solver), evaluator_(evaluator), last_node_(solver.nodes() + nodes) {}

SolveLimits SolutionBuilder::limits() const { return {.nodes = last_node_ - std::min(last_node_, solver_.nodes())}; }

std::optional<int> SolutionBuilder::margin_within(const Position& position, int min, int max) {
    if (!proven(solver_.at_least(position, min, limits())) || proven(solver_.at_least(position, max + 1, limits())))
        return std::nullopt;
    return proven(solver_.value(position, limits()));
}

bool SolutionBuilder::reaches(const Position& position, Move move, int margin) {
    return proven(solver_.at_least_after(position, {move}, margin, limits()));
}

int SolutionBuilder::worth(const Position& position, Move move, int guess) {
    return proven(solver_.value_after(position, {move}, limits(), guess));
}

std::vector<Move> SolutionBuilder::natural_order(const Position& position) {
    const std::span<RatedMove> rated = evaluator_.rate_moves(position);
    std::vector<Move> moves;
    for (const RatedMove& move : keep_best(rated, rated.size())) moves.push_back(move.move);
    return moves;
}

// Natural moves go first, because they are the likeliest to show that it isn't.
bool SolutionBuilder::is_sharp(const Position& position, int margin) {
    const std::vector<Move> moves = natural_order(position);
    const std::size_t max_best = std::min(max_best_moves, moves.size() / moves_for_each_best);
    std::size_t best = 0;
    for (const Move move : moves) {
        if (!reaches(position, move, margin - min_gap + 1)) continue;
        if (++best > max_best || !reaches(position, move, margin)) return false;
    }
    return true;
}

// Of equally good replies, a capture is the most telling, then a preferred one, and then the most natural.
Move SolutionBuilder::best_reply(const Position& position, int margin, const std::vector<Move>& preferred) {
    std::vector<Move> moves = natural_order(position);
    std::stable_partition(moves.begin(), moves.end(), [&](Move move) { return has(preferred, move); });
    std::stable_partition(moves.begin(), moves.end(),
                          [&](Move move) { return position.claims_of(move).captured != 0; });
    return *std::find_if(moves.begin(), moves.end(), [&](Move move) { return reaches(position, move, margin); });
}

Steps SolutionBuilder::steps_from(const Position& position, int margin) {
    Steps steps;
    add_step(steps, position, margin, position.is_settled() ? buildings_per_player : max_contest_length);
    return steps;
}

// A packing is followed to its last building, sharp or not, so that the player sees it whole.
std::optional<std::size_t> SolutionBuilder::add_step(Steps& steps, const Position& position, int margin,
                                                     int moves_left) {
    const auto known =
        std::find_if(steps.begin(), steps.end(), [&](const Step& step) { return step.position == position; });
    if (known != steps.end()) return known - steps.begin();
    const bool packing = (steps.empty() ? position : steps.front().position).is_settled();
    if (!packing && !is_sharp(position, margin)) return std::nullopt;
    if (steps.size() == max_steps) throw TooLarge{};

    const std::size_t index = steps.size();
    steps.push_back({position});
    std::vector<Choice> choices;
    for (const Move move : natural_order(position)) {
        Choice choice{move, reaches(position, move, margin) ? 0 : 1};
        if (choice.loss == 0 && moves_left > 1) follow(steps, position, choice, margin, moves_left - 1);
        choices.push_back(choice);
    }
    steps[index].choices = std::move(choices);
    return index;
}

void SolutionBuilder::follow(Steps& steps, const Position& position, Choice& choice, int margin, int moves_left) {
    Position next = after(position, choice.move);
    std::vector<Move> replies;
    while (next.to_move() == opponent(position.mover())) {
        replies.push_back(best_reply(next, -margin, {}));
        next.play(replies.back());
    }
    if (!next.is_over()) choice.next = add_step(steps, next, margin, moves_left);
    if (choice.next) choice.replies = replies;
}

// Answers are used again where they can be, which keeps the data small and shows the player one idea.
void SolutionBuilder::refute_wrong_moves(Step& step, int margin) {
    std::vector<Move> answers;
    int guess = margin - min_gap;
    for (Choice& choice : step.choices) {
        if (choice.loss == 0) continue;
        guess = worth(step.position, choice.move, guess);
        choice.loss = margin - guess;
        const Position next = after(step.position, choice.move);
        if (next.to_move() != opponent(step.position.mover()) || next.is_settled()) continue;
        choice.replies = {best_reply(next, -guess, answers)};
        if (!has(answers, choice.replies.front())) answers.push_back(choice.replies.front());
    }
}

Position SolutionBuilder::with_opponent_finished(const Position& position) {
    assert(position.is_settled());
    const Colour rival = opponent(position.mover());
    Position city = position;
    while (city.can_build(rival)) {
        const Position turn = with_turn_passed(city);
        city = after(turn, best_reply(turn, proven(solver_.value(turn, limits())), {}));
    }
    return city;
}

}  // namespace cathedral::puzzles
