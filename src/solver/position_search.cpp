#include "solver/position_search.hpp"

#include <algorithm>

#include "rules/position_key.hpp"
#include "solver/bounds.hpp"
#include "solver/turns.hpp"

namespace cathedral::solver {

Key table_key(const Position& position) {
    Key key{.check = 1};  // unlike any Endgame's
    const auto [state, sets] = key_of(position);
    key.add_word(key_of(position.rules()));
    key.add_word(state);
    for (const Bitboard set : sets) key.add_squares(set);
    return key;
}

std::optional<Endgame> PositionSearch::cut_down(const Position& position) {
    if (!position.has_built(dark) || !position.has_built(light)) return std::nullopt;
    Endgame game(position, packer_);
    // As the search would, so that ordered_moves looks under the same key.
    if (game.is_self_contained()) game.secure_out_of_reach(packer_);
    return game;
}

bool PositionSearch::reaches(const Position& position, const std::optional<Endgame>& game, int target) {
    const Colour mover = position.mover();
    if (target <= -squares_per_player || target > squares_per_player) return target <= 0;
    if (position.is_over()) return position.margin(mover) >= target;
    if (game && game->is_self_contained()) return endgames_.reaches(*game, target);
    if (!budget_.spend_node()) return false;
    if (const auto proof = game ? prove_by_packing(*game, target, packer_) : std::nullopt) return proof->reached;
    const Key key = table_key(position);
    if (const auto proof = table_.probe(key, target).proof) return proof->reached;

    const std::uint64_t first_node = budget_.nodes();
    teamwork_.enter(key, target);
    const std::optional<Move> winner = find_winner(position, game, target);
    if (const auto proof = teamwork_.leave()) return proof->reached;
    if (budget_.stopped()) return false;
    table_.store(key, target, {winner.has_value()}, winner, budget_.nodes() - first_node);
    return winner.has_value();
}

std::optional<Move> PositionSearch::find_winner(const Position& position, const std::optional<Endgame>& game,
                                                int target) {
    std::vector<Move> moves = ordered_moves(position, game);
    const std::size_t legal_moves = moves.size();
    for (std::size_t index = 0; index < moves.size() && !budget_.stopped(); ++index) {
        const Move move = moves[index];
        if (index > 0 && index < legal_moves && teamwork_.is_taken(move)) {
            moves.push_back(move);
        } else if (teamwork_.take(move, [&] { return move_reaches(position, move, target); })) {
            return move;
        }
    }
    return std::nullopt;
}

bool PositionSearch::move_reaches(const Position& position, Move move, int target) {
    for (const Turn& turn : turns_with(position, move)) {
        const Successor next(position, turn);
        if (next.reached(reaches(next.position, cut_down(next.position), next.target(target)))) return true;
    }
    return false;
}

std::vector<Move> PositionSearch::ordered_moves(const Position& position, const std::optional<Endgame>& game) {
    constexpr int far = 1 << 20;
    const bool self_contained = game && game->is_self_contained();
    const std::optional<Move> remembered = table_.probe(self_contained ? game->key() : table_key(position), 0).move;
    std::optional<MoveRanker> ranker;
    if (game) ranker.emplace(*game);
    const Bitboard territory = position.territory(position.mover());
    const Bitboard walls =
        position.buildings(position.mover()) | (position.rules().cathedral_bounds_areas() ? position.cathedral() : 0);
    std::vector<RankedMove> ranked;
    position.legal_moves().for_each([&](Move move) {
        int rank = move.size();
        if ((move.squares() & territory) != 0) {
            rank -= far;
        } else if (ranker && budget_.spend_step()) {
            // A move that closes nothing seldom claims anything, and judging the whole city is slow.
            const bool is_judged = position.rules().judges_areas_alone() || may_split_area(move.squares(), walls);
            Claims claims = is_judged ? position.claims_of(move) : Claims{};
            claims.territory &= ~territory;
            rank = ranker->rank(move, claims);
        }
        ranked.push_back({move, move == remembered ? far : rank});
    });
    std::sort(ranked.begin(), ranked.end(),
              [](RankedMove a, RankedMove b) { return a.rank != b.rank ? a.rank > b.rank : a.move < b.move; });
    std::vector<Move> moves;
    moves.reserve(ranked.size());
    for (const RankedMove each : ranked) moves.push_back(each.move);
    return moves;
}

}  // namespace cathedral::solver
