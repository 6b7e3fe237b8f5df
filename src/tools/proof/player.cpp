#include "tools/proof/player.hpp"

#include "base/input_error.hpp"
#include "tools/proof/upright.hpp"
#include "tools/proof/verifier.hpp"

namespace cathedral::proof {

namespace {

// More than the winner's turns in one round.
constexpr std::size_t max_footholds = 40;

// True if turns of the loser alone lead from one to the other, and for some other pairs.
bool may_lead_to(const Position& from, const Position& to, Colour winner) {
    const Colour loser = opponent(winner);
    const Bitboard kept_or_taken = to.buildings(winner) | to.buildings(loser) | to.territory(loser);
    return (from.buildings(loser) & ~to.buildings(loser)) == 0 && (from.buildings(winner) & ~kept_or_taken) == 0 &&
           (from.cathedral() & ~(to.cathedral() | to.buildings(loser) | to.territory(loser))) == 0;
}

}  // namespace

std::optional<Turn> Player::choose(const Position& position) {
    const Goal& goal = claim().goal;
    if (position.to_move() != goal.winner || position.rules() != claim().position().rules()) return std::nullopt;
    std::vector<Foothold> starts(reached_.rbegin(), reached_.rend());
    starts.push_back({claim().position(), Link{proof_.root()}});
    bool is_below_leaf = false;
    for (const Foothold& start : starts)
        if (const std::optional<Turn> turn = look_up(start, position, is_below_leaf)) return turn;
    const SolveLimits limits{usual_leaf_cap(proof_)};
    if (!is_below_leaf || prover_.at_least(position, goal.margin, limits) != true) return std::nullopt;
    const std::optional<Turn> turn = prover_.turn_reaching(position, goal.margin, limits);
    return turn ? take(position, *turn, std::nullopt) : std::nullopt;
}

std::optional<Turn> Player::look_up(const Foothold& from, const Position& position, bool& is_below_leaf) {
    if (!may_lead_to(from.position, position, claim().goal.winner)) return std::nullopt;
    if (!from.link) {
        is_below_leaf = true;
        return std::nullopt;
    }
    const Node node = proof_.node(from.link->node);
    const Symmetry back = Symmetry(from.link->rotation).inverse();
    if (back(node.position) != from.position) throw InputError("the proof is wrong; `cathedral verify` says where");
    for (const Entry& entry : node.entries) {
        Foothold next{from.position, entry.next};
        if (next.link) next.link->rotation = (next.link->rotation + from.link->rotation) % 4;
        if (entry.reply != no_turn) next.position.play(turned(back, turn_of(node.position, entry.reply)));
        if (entry.answer != no_turn) {
            const Turn answer = turned(back, turn_of(after(node.position, entry.reply), entry.answer));
            if (next.position == position) return take(position, answer, next.link);
            next.position.play(answer);
        }
        if (next.link && next.link->node >= from.link->node) continue;
        if (const std::optional<Turn> turn = look_up(next, position, is_below_leaf)) return turn;
    }
    return std::nullopt;
}

std::optional<Turn> Player::take(const Position& position, const Turn& turn, std::optional<Link> link) {
    if (reached_.size() == max_footholds) reached_.erase(reached_.begin());
    reached_.push_back({position, link});
    reached_.back().position.play(turn);
    return turn;
}

}  // namespace cathedral::proof
