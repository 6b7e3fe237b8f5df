#include "engine/reasons/lines.hpp"

#include <algorithm>
#include <cmath>

#include "engine/search/playout.hpp"
#include "network/weights.hpp"
#include "solver/solver.hpp"

namespace cathedral::reasons {

namespace {

constexpr int max_endings = 8;

// The first ending follows the policy's favourites. The others vary among its near-equals, and start after this many
// turns of the search's line, since the later ones had few playouts.
constexpr float ending_temperature = 0.35F;
constexpr std::size_t trusted_turns = 5;

// The page asks on its own thread, so the solver gets only what it can do at once.
constexpr int max_open_squares_to_solve = 24;
constexpr std::uint64_t max_solver_nodes = 3000;
constexpr std::size_t solver_bytes = std::size_t{1} << 20;

class Finisher {
public:
    void finish(Round& line, float temperature) {
        while (!line.position().is_over()) line.play(next_turn(line.position(), temperature));
    }

private:
    Turn next_turn(const Position& position, float temperature) {
        if (count(position.open_ground()) <= max_open_squares_to_solve || position.is_settled()) {
            const Solution solution = solver_.solve(position, {max_solver_nodes});
            if (solution.margin.is_exact() && solution.best) return *solution.best;
        }
        return {draw_move(position, evaluator_, temperature, random_)};
    }

    Evaluator evaluator_{network::built_in_weights()};
    Solver solver_{solver_bytes};
    Random random_{1};
};

}  // namespace

Round played_to_end(const Position& position, const Candidate& candidate) {
    Finisher finisher;
    const auto miss = [&](const Round& line) {
        return std::abs(line.position().margin(position.mover()) - candidate.margin);
    };
    Round nearest(position);
    for (int ending = 0; ending < max_endings && (ending == 0 || miss(nearest) >= 1); ++ending) {
        Round line(position);
        for (const LineStep& step : candidate.line)
            if (ending == 0 || line.turns().size() < trusted_turns) line.play(step.turn);
        finisher.finish(line, ending == 0 ? 0 : ending_temperature);
        if (ending == 0 || miss(line) < miss(nearest)) nearest = std::move(line);
    }
    return nearest;
}

bool has_place(const Position& position, Colour colour, Kind kind) {
    return position.supply(colour).has(kind) && any_placement(colour, kind_bit(kind), position.room(colour));
}

std::vector<Piece> pieces_on(const Position& position, Bitboard squares) {
    std::vector<Piece> pieces = position.pieces();
    std::erase_if(pieces, [&](const Piece& piece) { return (piece.move.squares() & squares) == 0; });
    return pieces;
}

Piece built_at(const Round& line, std::size_t step) {
    const Position& before = line.position_before(step);
    return {line.turns()[step].move, before.cathedral_due() ? std::nullopt : before.to_move()};
}

Bitboard claimed_at(const Round& line, std::size_t step) {
    const Position& before = line.position_before(step);
    return line.position_before(step + 1).territory(before.mover()) & ~before.territory(before.mover());
}

}  // namespace cathedral::reasons
