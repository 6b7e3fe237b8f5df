#include "records/round_builder.hpp"

#include <cassert>
#include <utility>

#include "records/properties.hpp"

namespace cathedral::records {

RoundBuilder::RoundBuilder(const Position& start, RecordNode root)
    : round_(start), tree_{{std::move(root)}}, line_{.position = start} {}

// A move is a node and a value in SGF, and the root needs a few of its own.
void RoundBuilder::count_part() {
    constexpr std::size_t max_parts = max_parts_of_round / 2 - 10;
    if (++parts_ > max_parts)
        throw InputError("too-many-moves", "a round has at most {max} moves and remarks", {{"max", max_parts}});
}

void RoundBuilder::play(const Turn& turn) {
    count_part();
    if (!is_in_variation()) round_.play(turn);
    line_.parent = std::exchange(line_.node, tree_.add_turn(line_.node, position().mover(), turn));
    line_.before = line_.position;
    line_.position.play(turn);
    line_.is_empty = false;
    ++line_.moves;
}

void RoundBuilder::comment(std::string_view text) {
    if (text.empty()) return;
    RecordNode& node = tree_.nodes[line_.node];
    for (Property& property : node.properties)
        if (property.name == "C") return void(property.values.front().append("\n") += text);
    count_part();
    node.set("C", std::string(text));
}

void RoundBuilder::open_variation() {
    if (line_.is_empty) throw InputError("variation-first", "a variation must follow the move that it replaces");
    if (outer_lines_.size() == max_variation_depth)
        throw InputError("nested-too-deep", "variations nest at most {max} deep", {{"max", max_variation_depth}});
    outer_lines_.push_back(line_);
    line_ = {.position = line_.before, .node = line_.parent, .moves = line_.moves - 1};
}

void RoundBuilder::close_variation() {
    if (!is_in_variation()) throw InputError("bracket-unopened", "a bracket closes that was never opened");
    if (line_.is_empty) throw InputError("variation-empty", "a variation is empty");
    const Line inner = std::exchange(line_, outer_lines_.back());
    outer_lines_.pop_back();
    // `inn 2 b10 (a9,b9,b10)` says one move twice.
    const RecordNode& last = tree_.nodes.back();
    if (inner.parent != line_.parent || inner.node + 1 != tree_.nodes.size() ||
        last.turn != tree_.nodes[line_.node].turn || last.has("C"))
        return;
    tree_.nodes.pop_back();
    tree_.nodes[line_.parent].children.pop_back();
}

void RoundBuilder::swap_colours() {
    assert(tree_.nodes.size() == 2 && !is_in_variation());
    const Turn cathedral = round_.turns().front();
    const Colour mover = opponent(line_.before.mover());
    line_.before = start_with_mover(position().rules(), mover);
    round_ = Round(line_.before);
    round_.play(cathedral);
    line_.position = round_.position();
    tree_.nodes.back().properties.front().name = letter_of(mover);
}

ReadRound RoundBuilder::finish() && {
    if (is_in_variation()) throw InputError("bracket-open", "a bracket is still open, so the text may be cut off");
    write_header(tree_.root(), position().rules());
    write_start(tree_.root(), round_);
    write_score(tree_.root(), position());
    return {std::move(round_), std::move(tree_)};
}

}  // namespace cathedral::records
