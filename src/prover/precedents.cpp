#include "prover/precedents.hpp"

#include <algorithm>

#include "base/portable_math.hpp"
#include "prover/tuning.hpp"

namespace cathedral::prover {

namespace {

solver::Key precedent_key(const RelaxedGame& game, Bitboard built = 0, bool is_real = false) {
    solver::Key key;
    key.add_word(static_cast<std::uint64_t>(game.target()) << 2 | std::uint64_t{is_real} << 1 | game.winner());
    key.add_squares(game.walls() | built);
    return key;
}

int distance_of(const Hint& hint) { return 4 * hint.overlap + hint.missing; }

}  // namespace

void Precedents::add_proof(const RelaxedGame& game, Move move, Bitboard clear, float size) {
    proofs_.add(precedent_key(game), {game.stones(), clear, size, move});
}

void Precedents::add_failure(const RelaxedGame& game, Move move, bool is_real, float cost) {
    failures_.put(precedent_key(game, move.squares(), is_real), {game.stones(), cost});
}

std::span<const Hint> Precedents::hints_for(const RelaxedGame& game) {
    hints_.clear();
    int seen = 0;
    proofs_.for_each(precedent_key(game), [&](const Proof& proof) {
        if (game.allows(proof.move)) {
            const Hint hint{proof.move, 1 + portable_log(proof.size), count(game.stones() & proof.clear),
                            count(proof.stones & ~game.stones())};
            const auto same =
                std::find_if(hints_.begin(), hints_.end(), [&](const Hint& each) { return each.move == hint.move; });
            if (same == hints_.end())
                hints_.push_back(hint);
            else if (distance_of(hint) < distance_of(*same))
                *same = hint;
        }
        return std::ssize(hints_) < tuning::most_hints && ++seen < tuning::most_precedents;
    });
    return hints_;
}

Setback Precedents::setback_of(const RelaxedGame& game, Move move, bool is_real) {
    const Failure* failure = failures_.find(precedent_key(game, move.squares(), is_real));
    if (failure == nullptr) return {};
    const Bitboard near = grow(grow(game.walls() | move.squares()));
    return {failure->cost, count(failure->stones & ~game.stones() & near)};
}

}  // namespace cathedral::prover
