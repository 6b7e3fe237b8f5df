#include "records/revision.hpp"

#include <algorithm>
#include <cassert>
#include <unordered_map>
#include <utility>

#include "base/strings.hpp"
#include "records/properties.hpp"

namespace cathedral {

namespace {

constexpr int max_noted_lead = max_lead;

using Variations = std::vector<Variation>;

// The size of `choices` if the turn is not among them.
std::size_t rank_among(const Variations& choices, const Turn& turn) {
    const auto found = std::find_if(choices.begin(), choices.end(), [&](const auto& one) { return one.turn == turn; });
    return static_cast<std::size_t>(found - choices.begin());
}

// Those nodes, then the ones without a move that follow them. A parent comes before its children.
std::vector<std::size_t> nodes_at_position(const GameTree& tree, std::vector<std::size_t> nodes) {
    for (std::size_t next = 0; next < nodes.size(); ++next)
        for (const std::size_t child : tree.nodes[nodes[next]].children)
            if (!tree.nodes[child].turn) nodes.push_back(child);
    return nodes;
}

// A record may give the same move more than once.
std::vector<std::size_t> nodes_of_turn(const GameTree& tree, const std::vector<std::size_t>& parents,
                                       const Turn& turn) {
    std::vector<std::size_t> found;
    for (const std::size_t parent : parents)
        for (const std::size_t child : tree.nodes[parent].children)
            if (tree.nodes[child].turn == turn) found.push_back(child);
    return found;
}

void rearrange_choices(GameTree& tree, const std::vector<std::size_t>& here, Colour mover, const Variations& before,
                       const Variations& after) {
    const auto is_deleted = [&](std::size_t child) {
        const std::optional<Turn>& turn = tree.nodes[child].turn;
        return turn && rank_among(before, *turn) < before.size() && rank_among(after, *turn) == after.size();
    };
    for (const std::size_t node : here) std::erase_if(tree.nodes[node].children, is_deleted);

    // New moves go after the comments that stand in nodes of their own.
    std::size_t last = here.front();
    while (!tree.nodes[last].children.empty() && !tree.nodes[tree.nodes[last].children.front()].turn)
        last = tree.nodes[last].children.front();
    for (const Variation& choice : after)
        if (nodes_of_turn(tree, here, choice.turn).empty()) tree.add_turn(last, mover, choice.turn);

    // A node without a move ranks as the first move after it.
    std::unordered_map<std::size_t, std::size_t> ranks;
    const auto rank_of = [&](std::size_t node) {
        const std::optional<Turn>& turn = tree.nodes[node].turn;
        return turn ? rank_among(after, *turn) : ranks.at(node);
    };
    for (auto node = here.rbegin(); node != here.rend(); ++node) {
        std::vector<std::size_t>& children = tree.nodes[*node].children;
        std::stable_sort(children.begin(), children.end(), [&](auto a, auto b) { return rank_of(a) < rank_of(b); });
        ranks[*node] = children.empty() ? after.size() : rank_of(children.front());
    }
}

void revise_from(GameTree& tree, std::vector<std::size_t> nodes, const Position& position, const Variations& before,
                 const Variations& after) {
    const std::vector<std::size_t> here = nodes_at_position(tree, std::move(nodes));
    const auto is_unchanged = [&](const Variation& was, const Variation& is) {
        return was.turn == is.turn && !nodes_of_turn(tree, here, is.turn).empty();
    };
    if (!std::equal(before.begin(), before.end(), after.begin(), after.end(), is_unchanged))
        rearrange_choices(tree, here, position.mover(), before, after);

    const Variations none;
    for (const Variation& choice : after) {
        Position next = position;
        next.play(choice.turn);
        const std::size_t was = rank_among(before, choice.turn);
        revise_from(tree, nodes_of_turn(tree, here, choice.turn), next, was < before.size() ? before[was].next : none,
                    choice.next);
    }
}

// A result belongs to the moves that were played, so it stays with the last of them as a comment.
void move_result_to(GameTree& tree, std::size_t node) {
    const std::optional<Result> early = records::early_result_of(tree);
    const std::string result =
        early && early->is_draw() ? records::result_text(*early) : std::string(trim(tree.info("RE")));
    records::erase_result(tree);
    if (result.empty() || result == "?") return;
    const std::string comment(tree.nodes[node].get("C"));
    tree.nodes[node].set("C", comment + (comment.empty() ? "" : "\n") + "Result as played: " + result);
}

}  // namespace

std::string revised_sgf(Record record, std::size_t round, const Variations& before, const Variations& after) {
    assert(round < record.trees.size());
    GameTree& tree = record.trees[round];
    const Round& played = record.match.rounds()[round];
    const Position start = played.position_before(0);
    const std::size_t played_end = tree.main_line().back();
    revise_from(tree, {0}, start, before, after);

    Round main_line(start);
    for (const std::size_t node : tree.main_line())
        if (const std::optional<Turn>& turn = tree.nodes[node].turn) main_line.play(*turn);
    if (!std::equal(main_line.turns().begin(), main_line.turns().end(), played.turns().begin(), played.turns().end())) {
        move_result_to(tree, played_end);
        records::write_score(records::result_node(tree), main_line.position());
        if (main_line.turns().empty()) tree.root().set("PL", records::letter_of(start.mover()));
    }
    return to_string(record);
}

std::optional<int> noted_lead(const Record& record) {
    const auto lead = parse_int(trim(record.trees.front().root().get("LD")));
    if (record.trees.size() != 1 || !lead || *lead < -max_noted_lead || *lead > max_noted_lead) return std::nullopt;
    return static_cast<int>(*lead);
}

void note_lead(Record& record, std::optional<int> dark_lead) {
    if (record.trees.size() != 1 || dark_lead == noted_lead(record)) return;
    RecordNode& root = record.trees.front().root();
    if (dark_lead && dark_lead != record.match.lead_into_last_round(dark))
        root.set("LD", std::to_string(*dark_lead));
    else
        root.erase("LD");
}

}  // namespace cathedral
