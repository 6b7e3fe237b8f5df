#include "engine/solver/endgame_search.hpp"

#include <algorithm>

#include "engine/solver/bounds.hpp"

namespace cathedral::solver {

struct EndgameSearch::Node {
    const Endgame& game;
    int target;
    bool after_pass;
    std::optional<Move> remembered;
    std::optional<Move> winner;
    Bitboard zone = 0;                  // the winning move's, or else the sum of those that refuted the moves so far
    Bitboard must_touch = all_squares;  // a move that misses these squares is no better than a pass
    bool pass_tried = false;
    bool pass_refuted = false;
    bool has_front_move = false;
};

Proof EndgameSearch::search(const Endgame& game, int target, bool after_pass) {
    if (!budget_.spend_node()) return {};
    const Colour mover = game.mover();
    if (game.is_over()) return {game.margin(mover) >= target, 0};
    if (!after_pass) {
        if (is_sure_of(game, opponent(mover), 1 - target, packer_)) return {false, 0};
        if (is_sure_of(game, mover, target, packer_)) return {true, 0};
    }
    const Key key = game.key();
    const Recollection known = table_.recall(key, target);
    if (known.proof) return *known.proof;

    const std::uint64_t first_node = budget_.nodes();
    Node node{game, target, after_pass, known.move};
    if (!try_front_moves(node)) {
        // Failing to refute a pass proves nothing, so it needn't be done thoroughly.
        if (after_pass && node.has_front_move) return {};
        try_home_moves(node);
    }
    if (budget_.stopped()) return {};

    if (!node.winner && !node.pass_refuted) node.zone = all_squares;
    if (!node.winner && node.zone != all_squares) {
        const Colour other = opponent(mover);
        for (Bitboard prey = game.side(other).loose | game.cathedral_prey(mover); prey != 0;) {
            const Bitboard piece = game.first_piece_in(prey);
            prey &= ~piece;
            node.zone |= game.lifeline(other, piece);
        }
    }
    const Proof proof{node.winner.has_value(), node.zone};
    table_.record(key, target, proof, node.winner, budget_.nodes() - first_node);
    return proof;
}

bool EndgameSearch::try_front_moves(Node& node) {
    const Endgame& game = node.game;
    if (node.remembered && game.is_legal(*node.remembered) && try_move(node, *node.remembered)) return true;
    const std::size_t first = moves_.size();
    list_front_moves(node);
    node.has_front_move = moves_.size() > first;
    for (int tried = 0; moves_.size() > first && !node.winner && !budget_.stopped(); ++tried) {
        if (tried == 1) {
            try_pass(node);
            moves_.erase(std::remove_if(moves_.begin() + static_cast<std::ptrdiff_t>(first), moves_.end(),
                                        [&](RankedMove each) { return (each.move.squares() & node.must_touch) == 0; }),
                         moves_.end());
            if (moves_.size() == first) break;
        }
        const Move move = take_best_move(first);
        if (move != node.remembered) try_move(node, move);
    }
    moves_.resize(first);
    return node.winner.has_value();
}

bool EndgameSearch::try_home_moves(Node& node) {
    const Endgame& game = node.game;
    const Colour mover = game.mover();
    const Side& own = game.side(mover);
    try_pass(node);
    if (node.pass_refuted) return false;
    const Side& rival = game.side(opponent(mover));
    // Against a rival who can't answer, a move at home can wait until after the next one on the front.
    const bool alone = game.rules().blocked == Blocked::out ? rival.is_out : !game.can_build(opponent(mover));
    if (alone && std::none_of(own.leftovers.begin(), own.leftovers.end(), [&](PieceSet set) {
            return game.points(rival.supply.key()) - game.points(set) >= node.target;
        }))
        return false;

    const std::size_t first = moves_.size();
    Placements(mover, own.supply.kinds(), own.home).for_each([&](Move move) {
        moves_.push_back({move, move.size() * 32 - count(grow_by_sides(move.squares()) & own.home & ~move.squares())});
    });
    while (moves_.size() > first && !node.winner && !budget_.stopped()) try_move(node, take_best_move(first));
    moves_.resize(first);
    return node.winner.has_value();
}

bool EndgameSearch::try_move(Node& node, Move move) {
    const Endgame& game = node.game;
    const bool may_spare =
        game.rules().captures == Captures::declared && (move.squares() & game.side(game.mover()).home) == 0;
    return try_turn(node, {move}, may_spare ? game.claims_of(move.squares()).captured : 0);
}

bool EndgameSearch::try_turn(Node& node, const Turn& turn, Bitboard undecided_captures) {
    const Endgame& game = node.game;
    if (undecided_captures != 0) {
        const Bitboard piece = game.first_piece_in(undecided_captures);
        return try_turn(node, turn, undecided_captures & ~piece) ||
               try_turn(node, {turn.move, turn.spared | piece}, undecided_captures & ~piece);
    }
    Endgame next = game;
    const Bitboard won = next.play(turn, packer_);
    const bool moves_again = next.mover() == game.mover();
    const Proof proof = search(next, moves_again ? node.target : 1 - node.target, false);
    if (proof.reached != moves_again) {
        node.zone |= proof.zone;
        return false;
    }
    node.winner = turn.move;
    node.zone = turn.spared != 0 ? all_squares : proof.zone;
    if (const Bitboard built = turn.move.squares(); (built & game.side(game.mover()).home) == 0)
        node.zone |= built | won | game.lifeline(game.mover(), built);
    return true;
}

void EndgameSearch::try_pass(Node& node) {
    const Endgame& game = node.game;
    if (node.pass_tried || node.after_pass || !game.can_build(opponent(game.mover()))) return;
    node.pass_tried = true;
    Endgame next = game;
    next.pass();
    const Proof proof = search(next, 1 - node.target, true);
    const bool lemma_holds = game.rules().blocked == Blocked::resumes || game.rules().captures == Captures::declared;
    if (!proof.reached || (proof.zone == all_squares && !lemma_holds)) return;
    node.pass_refuted = true;
    node.must_touch = proof.zone;
    node.zone |= proof.zone;
}

void EndgameSearch::list_front_moves(const Node& node) {
    const Endgame& game = node.game;
    const Placements placements(game.mover(), game.side(game.mover()).supply.kinds(), game.front(game.mover()));
    if (placements.empty()) return;
    const MoveRanker ranker(game);
    placements.for_each([&](Move move) {
        moves_.push_back({move, ranker.rank(move, game.claims_of(move.squares()))});
    });
}

Move EndgameSearch::take_best_move(std::size_t first) {
    const auto best = std::max_element(moves_.begin() + static_cast<std::ptrdiff_t>(first), moves_.end(),
                                       [](RankedMove a, RankedMove b) { return a.rank < b.rank; });
    const Move move = best->move;
    *best = moves_.back();
    moves_.pop_back();
    return move;
}

}  // namespace cathedral::solver
