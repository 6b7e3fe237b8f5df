#include "prover/replies.hpp"

#include <algorithm>

#include "prover/tuning.hpp"

namespace cathedral::prover {

Replies::Replies(const RelaxedGame& game, const Placements& moves, Bitboard needed, std::span<const RatedMove> rated) {
    constexpr float unrated = -10;
    const Bitboard by_foreign = grow(game.stones() | game.cathedral());
    auto rating = rated.begin();
    replies_.reserve(static_cast<std::size_t>(moves.size()));
    moves.for_each([&](Move move) {
        const Bitboard squares = move.squares();
        if ((squares & needed) == 0) return;
        while (rating != rated.end() && rating->move < move) ++rating;
        const float logit = rating != rated.end() && rating->move == move ? std::max(rating->logit, unrated) : unrated;
        const int hardness = static_cast<int>(static_cast<float>(tuning::per_logit) * logit) +
                             tuning::per_open_square * count(squares & game.open()) +
                             tuning::per_open_neighbour * count(grow_by_sides(squares) & game.open() & ~squares) +
                             ((squares & by_foreign) != 0 ? tuning::for_touching : 0);
        replies_.push_back({squares, hardness, move});
    });
}

void Replies::keep_meeting(Bitboard needed, Move first_move) {
    const Bitboard answer = first_move.squares();
    std::size_t kept = 0;
    for (Reply reply : replies_) {
        const int spoiled = count(reply.squares & needed);
        reply.hardness += tuning::per_zone_square * spoiled + tuning::per_answer_square * count(reply.squares & answer);
        replies_[kept] = reply;
        kept += spoiled > 0 ? 1 : 0;
    }
    replies_.resize(kept);
}

void Replies::drop(Move move) {
    std::erase_if(replies_, [&](const Reply& reply) { return reply.move == move; });
}

std::optional<Move> Replies::hardest() const {
    if (replies_.empty()) return std::nullopt;
    const auto is_easier = [](const Reply& a, const Reply& b) { return a.hardness < b.hardness; };
    return std::max_element(replies_.begin(), replies_.end(), is_easier)->move;
}

Move favourite_of(std::span<const RatedMove> rated) {
    return std::max_element(rated.begin(), rated.end(), [](RatedMove a, RatedMove b) { return a.logit < b.logit; })
        ->move;
}

}  // namespace cathedral::prover
