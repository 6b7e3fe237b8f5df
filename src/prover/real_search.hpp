// The top of a proof, in the real game. Below each position it goes on by whichever method looks cheapest.
#pragma once

#include "prover/exchange.hpp"
#include "prover/relaxed_search.hpp"
#include "solver/solver.hpp"

namespace cathedral::prover {

// That this player can force this margin.
struct Goal {
    Colour winner = dark;
    int target = 0;
};

struct Finding {
    std::optional<bool> reached;
    std::optional<Turn> turn;  // the mover's, if it settled the matter in the mover's favour; not from the exact solver
};

// One thread's search. The position must be one that the relaxed game covers.
class RealSearch {
public:
    RealSearch(std::size_t bytes, const GuideSettings& settings);

    RealSearch(const RealSearch&) = delete;
    RealSearch& operator=(const RealSearch&) = delete;

    // Works at the mover's margin from both sides, until it is settled or the limits stop it. An exchange must
    // reach the position.
    Finding at_least(const Position& position, int margin, const SolveLimits& limits,
                     const Exchange* exchange = nullptr);

    // What at_least would expect to spend.
    float cost_of(const Position& position, int margin);

    // The mover's most promising moves, by all that the search has seen.
    std::vector<Option> moves_for(const Position& position, int margin);

    Solver& solver() { return solver_; }

    // With those of the solver, whoever called it.
    std::uint64_t nodes() const { return effort_.nodes() + solver_.nodes() - charged_; }

private:
    struct WideChoice : Choice<128> {
        float ceiling = 0;  // More moves are looked for once all of these cost more.
    };

    struct Node {
        Finding finding;
        std::array<Option, 3> methods;  // in Method's order. The first needs a shadow
        std::optional<Move> hardest_reply;
    };

    // The loser's move that led to a position, for the relaxed method.
    struct Shadow {
        const RelaxedGame& game;
        const Position& position;
        Bitboard squares = 0;
        float bonus = tuning::shadow_bonus;
        std::optional<Move> answer;  // if the winner has made it already
        std::optional<Pattern> proof;
    };

    float cost_of(const Position& position, Goal goal);
    Attempt decide(const Position& position, Goal goal, float limit, Finding& finding, Shadow* shadow = nullptr);
    Attempt decide_after(const Exchange& exchange, Goal goal, float limit, Finding& finding);
    Attempt answer_shadow(Shadow& shadow, float limit);
    Attempt play_on(const Position& position, Goal goal, solver::Key key, Node& node, float limit);
    Attempt solve_exactly(const Position& position, Goal goal, Node& node, float limit);
    Attempt winner_turn(const Position& position, Goal goal, solver::Key key, Node& node, float limit);
    void add_options(WideChoice& choice, solver::Key key, const RelaxedGame& game, const Position& position);
    Attempt loser_turn(const Position& position, Goal goal, Node& node, float limit);
    Attempt answer(Move reply, Goal goal, Node& node, float limit, Shadow& shadow);

    SolveLimits limits_;
    Effort effort_;
    Guide guide_;
    solver::Packer packer_;
    RelaxedSearch relaxed_;
    RingTable<Node> nodes_;
    RingTable<WideChoice> choices_;
    Solver solver_;
    std::uint64_t charged_ = 0;  // how many of its nodes the effort has counted
};

}  // namespace cathedral::prover
