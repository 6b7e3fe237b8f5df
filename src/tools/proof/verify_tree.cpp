#include <algorithm>

#include "base/input_error.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "rules/legality.hpp"
#include "rules/symmetry.hpp"
#include "tools/proof/verifier.hpp"

namespace cathedral::proof {

namespace {

bool comes_before(const Turn& a, const Turn& b) { return a.move == b.move ? a.spared < b.spared : a.move < b.move; }

// Asks the rules about every shape on every square, and does without the move generator.
std::vector<Turn> every_legal_turn(const Position& position) {
    std::vector<Turn> turns;
    for (int id = 0; id < Move::id_limit; ++id) {
        const Move move = Move::from_id(id);
        if (!position.is_legal(move)) continue;
        std::vector<Piece> pieces;
        if (position.rules().captures == Captures::declared) pieces = capturable_pieces(position, move);
        for (unsigned subset = 0; subset < 1U << pieces.size(); ++subset) {
            Turn& turn = turns.emplace_back(Turn{move});
            for (std::size_t i = 0; i < pieces.size(); ++i)
                if ((subset >> i & 1) != 0) turn.spared |= pieces[i].move.squares();
        }
    }
    return turns;
}

void check_replies(const Node& node, Colour winner) {
    if (node.position.is_over()) throw InputError("the round is over");
    if (node.position.mover() == winner) {
        if (node.entries.size() != 1 || node.entries.front().reply != no_turn)
            throw InputError("the winner is to move, and must have one turn");
        return;
    }
    std::vector<Turn> answered;
    answered.reserve(node.entries.size());
    for (const Entry& entry : node.entries) answered.push_back(turn_of(node.position, entry.reply));
    std::sort(answered.begin(), answered.end(), comes_before);
    const std::vector<Turn> legal = every_legal_turn(node.position);
    for (const Turn& turn : legal)
        if (!std::binary_search(answered.begin(), answered.end(), turn, comes_before))
            throw InputError("the reply " + to_string(turn) + " has no answer");
    if (answered.size() != legal.size()) throw InputError("a reply is answered twice");
}

void check_entry(const Proof& proof, std::uint64_t number, Position position, const Entry& entry) {
    const Goal& goal = proof.claim().goal;
    if (entry.reply != no_turn) position.play(turn_of(position, entry.reply));
    if (position.to_move() == goal.winner)
        position.play(turn_of(position, entry.answer));
    else if (entry.answer != no_turn)
        throw InputError("it is not the winner's turn");
    if (position.is_over() && !goal.is_met_by(position)) throw InputError("the round ends short of the margin");
    if (!entry.next) return;
    // Links only lead back, so no position can rest on itself.
    if (entry.next->node >= number || proof.position_of(entry.next->node) != Symmetry(entry.next->rotation)(position))
        throw InputError("the answer doesn't lead to the position that it names");
}

// Gives the number of its leaves.
std::uint64_t check_node(const Proof& proof, std::uint64_t number) {
    std::optional<Node> node;
    TurnCode reply = no_turn;
    try {
        node = proof.node(number);
        if (number == proof.root() && node->position != proof.claim().position())
            throw InputError("the proof should start from the claim's position");
        check_replies(*node, proof.claim().goal.winner);
        for (const Entry& entry : node->entries) {
            reply = entry.reply;
            check_entry(proof, number, node->position, entry);
        }
    } catch (const InputError& error) {
        throw Flaw("in position " + (node ? to_position_string(node->position) : std::to_string(number)) +
                   (reply == no_turn ? "" : ", after " + to_string(turn_of(node->position, reply))) + ": " +
                   error.what());
    }
    return std::count_if(node->entries.begin(), node->entries.end(), [](const Entry& entry) { return !entry.next; });
}

}  // namespace

bool check_tree(const Proof& proof, const jobs::ShouldStop& should_stop) {
    std::uint64_t leaves = 0;
    for (std::uint64_t number = 0; number <= proof.root(); ++number) {
        if (should_stop()) return false;
        leaves += check_node(proof, number);
    }
    if (leaves != proof.summary().leaves) throw Flaw("it has another number of leaves than its header says");
    return true;
}

}  // namespace cathedral::proof
