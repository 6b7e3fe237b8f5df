#include "solver/endgame_search.hpp"

#include <algorithm>
#include <utility>

#include "solver/bounds.hpp"

namespace cathedral::solver {

namespace {

Bitboard lifelines_of_prey(const Endgame& game) {
    const Colour other = opponent(game.mover());
    Bitboard lines = 0;
    for (Bitboard rest = game.side(other).loose | game.cathedral_prey(game.mover()); rest != 0;) {
        const Bitboard prey = game.first_piece_in(rest);
        rest &= ~prey;
        lines |= game.lifeline(other, prey);
    }
    return lines;
}

// Against a rival who can't answer, a move at home can wait until after the next one on the front. So once those
// have all failed, only building nowhere else could reach the target.
bool can_only_lose_at_home(const Endgame& game, int target) {
    const Colour other = opponent(game.mover());
    const bool alone = game.rules().blocked == Blocked::out ? game.side(other).is_out : !game.can_build(other);
    const Leftovers& leftovers = game.side(game.mover()).leftovers;
    return alone && std::none_of(leftovers.begin(), leftovers.end(), [&](PieceSet set) {
               return game.points(game.side(other).supply.key()) - game.points(set) >= target;
           });
}

}  // namespace

struct EndgameSearch::Node {
    const Endgame& game;
    int target;
    std::size_t first_move;  // in moves_
    std::optional<Move> winner;
    Bitboard zone = 0;          // the winning move's, or else the sum of those that refuted the moves so far
    std::optional<Move> reply;  // the rival's answer to the last move tried
    bool pass_tried = false;
    bool pass_refuted = false;
};

EndgameSearch::Finding EndgameSearch::search(Endgame& game, int target) {
    if (!budget_.spend_node()) return {};
    if (game.is_over()) return {Proof{game.margin(game.mover()) >= target, 0}};
    if (const auto proof = prove_by_packing(game, target, packer_)) return {*proof};
    if (game.secure_out_of_reach(packer_))
        if (const auto proof = prove_by_packing(game, target, packer_)) return {*proof};
    const Key key = game.key();
    const Probe known = table_.probe(key, target);
    if (known.proof) return {*known.proof, known.move};

    const std::uint64_t first_node = budget_.nodes();
    Node node{game, target, moves_.size()};
    teamwork_.enter(key, target);
    if (!try_front_moves(node, known.move)) try_home_moves(node);
    moves_.resize(node.first_move);
    if (const auto proof = teamwork_.leave()) return {*proof};
    if (budget_.stopped()) return {};
    if (!node.winner) node.zone = node.pass_refuted ? node.zone | lifelines_of_prey(game) : all_squares;
    const Proof proof{node.winner.has_value(), node.zone};
    table_.store(key, target, proof, node.winner, budget_.nodes() - first_node);
    return {proof, node.winner};
}

bool EndgameSearch::try_front_moves(Node& node, std::optional<Move> remembered) {
    bool tried_one = remembered && node.game.is_legal(*remembered);
    if (tried_one && try_move(node, *remembered)) return true;
    list_front_moves(node.game);
    if (moves_.size() == node.first_move) return try_planned_home_move(node);
    while (!budget_.stopped()) {
        if (tried_one) {
            try_pass(node);
            try_pass_with_last_reply(node);
        }
        if (moves_.size() == node.first_move) break;
        const Move move = tried_one ? take_free_move(node) : take_best_move(node).move;
        if (move != remembered && teamwork_.take(move, [&] { return try_move(node, move); })) return true;
        tried_one = true;
    }
    return false;
}

bool EndgameSearch::try_planned_home_move(Node& node) {
    const auto move = planned_home_move(node.game, packer_);
    return move && try_move(node, *move);
}

bool EndgameSearch::try_home_moves(Node& node) {
    try_pass(node);
    if (node.pass_refuted || can_only_lose_at_home(node.game, node.target)) return false;
    const Side& own = node.game.side(node.game.mover());
    Placements(node.game.mover(), own.supply.kinds(), own.home).for_each([&](Move move) {
        // Large buildings first, and snug ones before those that break up the home.
        moves_.push_back({move, move.size() * 32 - count(grow_by_sides(move.squares()) & own.home)});
    });
    while (moves_.size() > node.first_move && !budget_.stopped())
        if (try_move(node, take_best_move(node).move)) return true;
    return false;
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
    const Finding found = search(next, moves_again ? node.target : 1 - node.target);
    const Proof& proof = found.proof;
    if (proof.reached != moves_again) {
        node.reply = moves_again ? std::nullopt : found.move;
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
    if (node.pass_tried || !game.can_build(opponent(game.mover()))) return;
    node.pass_tried = true;
    const std::optional<Bitboard> zone = refute_pass(game, node.target);
    const bool lemma_holds = game.rules().blocked == Blocked::resumes || game.rules().captures == Captures::declared;
    if (!zone || (*zone == all_squares && !lemma_holds)) return;
    node.pass_refuted = true;
    node.zone |= *zone;
    drop_moves_outside(node, *zone);
}

// Failing proves nothing, so the rival tries only its most promising move.
std::optional<Bitboard> EndgameSearch::refute_pass(Endgame game, int target) {
    if (!budget_.spend_node()) return std::nullopt;
    game.pass();
    const Key key = game.key();
    const Probe known = table_.probe(key, 1 - target);
    if (known.proof) return known.proof->reached ? std::optional(known.proof->zone) : std::nullopt;

    const std::uint64_t first_node = budget_.nodes();
    Node node{game, 1 - target, moves_.size()};
    std::optional<Move> move = known.move;
    if (!move || !game.is_legal(*move)) {
        list_front_moves(game);
        move = moves_.size() > node.first_move ? take_best_move(node).move : planned_home_move(game, packer_);
        moves_.resize(node.first_move);
    }
    if (!move || !try_move(node, *move) || budget_.stopped()) return std::nullopt;
    table_.store(key, node.target, {true, node.zone}, node.winner, budget_.nodes() - first_node);
    return node.zone;
}

// A second answer to the pass has another zone, and a move must meet both.
void EndgameSearch::try_pass_with_last_reply(Node& node) {
    const std::optional<Move> reply = std::exchange(node.reply, std::nullopt);
    if (!node.pass_refuted || !reply) return;
    const auto misses_reply = [&](RankedMove each) { return (each.move.squares() & reply->squares()) == 0; };
    if (std::count_if(first_move_of(node), moves_.end(), misses_reply) < 2) return;
    Endgame passed = node.game;
    passed.pass();
    Node answer{passed, 1 - node.target, moves_.size()};
    if (passed.is_legal(*reply) && try_move(answer, *reply) && drop_moves_outside(node, answer.zone))
        node.zone |= answer.zone;
}

void EndgameSearch::list_front_moves(const Endgame& game) {
    const Placements placements(game.mover(), game.side(game.mover()).supply.kinds(), game.front(game.mover()));
    if (placements.empty()) return;
    const MoveRanker ranker(game);
    placements.for_each([&](Move move) {
        moves_.push_back({move, ranker.rank(move, game.claims_of(move.squares()))});
    });
}

std::vector<RankedMove>::iterator EndgameSearch::first_move_of(const Node& node) {
    return moves_.begin() + static_cast<std::ptrdiff_t>(node.first_move);
}

bool EndgameSearch::drop_moves_outside(const Node& node, Bitboard zone) {
    const auto misses = [&](RankedMove each) { return (each.move.squares() & zone) == 0; };
    const std::size_t before = moves_.size();
    moves_.erase(std::remove_if(first_move_of(node), moves_.end(), misses), moves_.end());
    return moves_.size() != before;
}

RankedMove EndgameSearch::take_best_move(const Node& node) {
    const auto by_rank = [](RankedMove a, RankedMove b) { return a.rank < b.rank; };
    std::swap(*std::max_element(first_move_of(node), moves_.end(), by_rank), moves_.back());
    const RankedMove best = moves_.back();
    moves_.pop_back();
    return best;
}

// The best move that no other thread is busy with, while there is one.
Move EndgameSearch::take_free_move(const Node& node) {
    constexpr int put_off = -1'000'000;
    RankedMove best = take_best_move(node);
    while (best.rank != put_off && teamwork_.is_taken(best.move)) {
        moves_.push_back({best.move, put_off});
        best = take_best_move(node);
    }
    return best.move;
}

}  // namespace cathedral::solver
