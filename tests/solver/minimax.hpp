// The plain, slow reference: every legal turn, no pruning, and nothing of the solver's.
#pragma once

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/random.hpp"
#include "rules/legality.hpp"

namespace cathedral::test {

inline std::vector<Turn> legal_turns(const Position& position) {
    std::vector<Turn> turns;
    position.legal_moves().for_each([&](Move move) {
        turns.push_back({move});
        if (position.rules().captures != Captures::declared || position.claims_of(move).captured == 0) return;
        const std::vector<Piece> prey = capturable_pieces(position, move);
        for (unsigned choice = 1; choice < 1U << prey.size(); ++choice) {
            turns.push_back({move});
            for (std::size_t i = 0; i < prey.size(); ++i)
                if ((choice >> i & 1U) != 0) turns.back().spared |= prey[i].move.squares();
        }
    });
    return turns;
}

// For positions under one rule set.
class Minimax {
public:
    explicit Minimax(std::size_t max_positions) : max_positions_(max_positions) {}

    // Whether the values given so far are meaningless, because there were too many positions.
    bool gave_up() const { return values_.size() >= max_positions_; }

    int value(const Position& position) {
        if (position.is_over() || gave_up()) return position.margin(position.mover());
        const State state = state_of(position);
        if (const auto known = values_.find(state); known != values_.end()) return known->second;
        int best = -squares_per_player;
        for (const Turn& turn : legal_turns(position)) best = std::max(best, value(position, turn));
        values_.emplace(state, best);
        return best;
    }

    int value(const Position& position, const Turn& turn) {
        Position next = position;
        next.play(turn);
        return next.mover() == position.mover() ? value(next) : -value(next);
    }

private:
    using State = std::array<Bitboard, 8>;

    struct Hash {
        std::size_t operator()(const State& state) const {
            std::uint64_t hash = 0;
            for (const Bitboard part : state)
                hash = scramble(hash + low_half(part) + high_half(part) * 0x9e3779b97f4aULL);
            return hash;
        }
    };

    static State state_of(const Position& position) {
        Bitboard details = position.mover();
        for (const Colour colour : both_colours)
            details = details << 16 | position.supply(colour).key() << 2 | (position.is_out(colour) ? 2U : 0U) |
                      (position.has_built(colour) ? 1U : 0U);
        return {
            position.buildings(dark), position.buildings(light), position.territory(dark), position.territory(light),
            position.cathedral(),     position.anchors(),        position.spared(),        details};
    }

    std::size_t max_positions_;
    std::unordered_map<State, int, Hash> values_;
};

}  // namespace cathedral::test
