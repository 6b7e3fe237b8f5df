// Guesses which moves to try, and what each will cost, from the cost model and from precedents.
#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"
#include "network/evaluator.hpp"
#include "prover/cost_model.hpp"
#include "prover/effort.hpp"

namespace cathedral::prover {

// The ways to a proof.
enum class Method : std::uint8_t { relaxed, real, exact };

// What the careful model is asked about.
struct Guess {
    Position position;  // after the winner's move
    QuickFeatures quick;
    Colour winner = dark;
    int target = 0;
};

// The winner's lead over the target, given the mover's margin.
float lead_in(const Position& position, float margin, Colour winner, int target);

struct CostedMove {
    Move move;
    float cost = 0;
};

// Told of each guess, and of what became of it, in order to learn.
class Observer {
public:
    virtual ~Observer() = default;
    virtual void guessed(std::uint64_t id, const Guess& guess, float cost) = 0;
    virtual void measured(std::uint64_t id, float cost, Evidence evidence) = 0;

    // Some legal moves of the winner's, or of the loser's, with what the proof costs after each.
    virtual void compared_tries(const Position& position, std::span<const CostedMove> tries) = 0;
    virtual void compared_replies(const Position& position, std::span<const CostedMove> replies) = 0;
};

struct GuideSettings {
    const CostModel* model = &built_in_costs();
    float noise = 0;  // on each cost, so that searches differ
    std::uint64_t seed = 0;
    Observer* observer = nullptr;
    bool solves_exactly = true;  // Tests turn it off, so that the relaxed game has to answer.
};

// The winner's most promising moves. An option's id is its move's.
template <std::size_t most>
struct Choice {
    std::array<Option, most> all;
    std::uint8_t size = 0;

    std::span<Option> options() { return std::span(all).first(size); }
};

// For the exact solver to prove a goal that the engine expects to beat by so many points.
float cost_to_solve(const Position& position, float lead);

class Guide {
public:
    Guide(std::size_t bytes, const GuideSettings& settings, solver::Budget& budget);

    // Lists the winner's moves for the next two calls.
    void list_moves(const RelaxedGame& game);

    // A few after which packing might win, the likeliest first.
    std::span<const Move> finishing_moves(const RelaxedGame& game);

    // Adds to the options that are `known`, and says how many there are then. It looks as far as a proof deserves that
    // costs `stake` at least. The winner is to move in the example, which has no building that the game lacks.
    std::uint8_t propose(Method method, solver::Key key, const RelaxedGame& game, const Position& example,
                         std::span<Option> options, std::uint8_t known = 0, float stake = 0);

    // Of giving the mover's margin to the exact solver, in the hope that the winner wins. Any rules will do.
    float exact_cost(const Position& position, Colour winner, int margin);

    // Takes note of what became of an option that was proposed under that key.
    void review(Method method, solver::Key key, const RelaxedGame& game, const Option& option, Evidence evidence);

    // The same for some replies to a real position. Those that aren't legal there are left out.
    void review_replies(const Position& position, std::span<const CostedMove> replies) const;

    Precedents& precedents() { return precedents_; }

    // The loser's moves in the order of Move::id, with the likeliest to be costly at logit 0.
    std::span<RatedMove> rate_replies(const Position& position);

private:
    struct Candidate : CostedMove {
        std::size_t features = 0;  // where in features_
    };

    void rank_by_policy(std::span<const RatedMove> rated);
    void add_candidate(const RelaxedGame& game, const Position& example, Move move, Clues clues);
    void keep_cheapest(std::size_t count);
    Evaluator& evaluator_for(const Position& position, Colour winner);
    float careful_cost(std::uint64_t id, const Guess& guess);
    float noise(std::uint64_t id) const;

    GuideSettings settings_;
    solver::Budget& budget_;
    Evaluator for_winner_;
    Evaluator for_loser_;
    Precedents precedents_;
    std::vector<std::pair<Move, std::uint8_t>> listed_;  // with how many squares each claims
    std::vector<std::uint32_t> ranked_;
    std::vector<Move> finishing_;
    std::vector<Candidate> candidates_;
    std::vector<QuickFeatures> features_;
};

}  // namespace cathedral::prover
