// Guesses which moves to try, and what each will cost, from the engine's network and the cost model.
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

// Told of each guess, and of what became of it, in order to learn.
class Observer {
public:
    virtual ~Observer() = default;
    virtual void guessed(std::uint64_t id, const Features& features, float cost) = 0;
    virtual void measured(std::uint64_t id, float cost, Evidence evidence) = 0;
};

struct GuideSettings {
    const CostModel* model = &built_in_costs();
    float noise = 0;  // on each cost, so that searches differ
    std::uint64_t seed = 0;
    Observer* observer = nullptr;
    bool solves_exactly = true;  // Tests turn it off, so that the relaxed game has to answer.
};

// A move that began a proof under other shadows.
struct Hint {
    Move move;
    float cost = 0;
    int overlap = 0;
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
    Guide(const GuideSettings& settings, solver::Budget& budget);

    // Lists the winner's moves for the next two calls.
    void list_moves(const RelaxedGame& game);

    // A few after which packing might win, the likeliest first.
    std::span<const Move> finishing_moves(const RelaxedGame& game);

    // Fills the first options, and says how many. The winner is to move in the example, which has no building that the
    // game lacks.
    std::uint8_t propose(Method method, solver::Key key, const RelaxedGame& game, const Position& example,
                         std::span<const Hint> hints, std::span<Option> options);

    // Of giving the mover's margin to the exact solver, under any rules.
    float exact_cost(const Position& position, int margin);

    // Passes on what became of an option that was proposed under that key.
    void review(solver::Key key, std::uint16_t id, float cost, Evidence evidence) const;

    // In the order of Move::id, with the best at logit 0.
    std::span<RatedMove> rate_moves(const Position& position);

private:
    struct Candidate {
        Move move;
        float cost = 0;
        std::size_t features = 0;  // where in features_
    };

    void rank_by_policy(std::span<const RatedMove> rated);
    void add_candidate(const RelaxedGame& game, const Position& example, Move move, Clues clues);
    void keep_cheapest(std::size_t count);
    Estimate lead_in(const RelaxedGame& game, const Position& position);
    float careful_cost(std::uint64_t id, const QuickFeatures& quick, const RelaxedGame& game, const Position& position);
    float noise(std::uint64_t id) const;

    GuideSettings settings_;
    solver::Budget& budget_;
    Evaluator evaluator_;
    std::vector<std::pair<Move, std::uint8_t>> listed_;  // with how many squares each claims
    std::vector<std::uint32_t> ranked_;
    std::vector<Move> finishing_;
    std::vector<Candidate> candidates_;
    std::vector<QuickFeatures> features_;
};

}  // namespace cathedral::prover
