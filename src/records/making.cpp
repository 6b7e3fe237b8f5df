// Records of matches that were played here.
#include <stdexcept>

#include "records/properties.hpp"
#include "records/record.hpp"

namespace cathedral {

namespace {

GameTree tree_for(const Round& round, const RecordDetails& details) {
    GameTree tree;
    records::write_header(tree.root(), round.position().rules());
    for (const Colour colour : both_colours)
        if (!details.players[colour].empty()) tree.root().set(name_property(colour), details.players[colour]);
    if (!details.date.empty()) tree.root().set("DT", details.date);
    records::write_start(tree.root(), round);
    return tree;
}

void extend_tree(GameTree& tree, const Round& round) {
    const std::vector<std::size_t> line = tree.main_line();
    std::size_t played = 0;
    for (const std::size_t index : line) {
        const std::optional<Turn>& turn = tree.nodes[index].turn;
        if (!turn) continue;
        if (played == round.turns().size() || *turn != round.turns()[played])
            throw std::invalid_argument("the match does not go on from the record");
        ++played;
    }
    if (played < round.turns().size()) records::erase_result(tree);
    for (std::size_t last = line.back(); played < round.turns().size(); ++played)
        last = tree.add_turn(last, round.position_before(played).mover(), round.turns()[played]);
    records::write_score(records::result_node(tree), round.position());
}

Record extended(std::vector<GameTree> trees, const Match& match, const RecordDetails& details) {
    if (trees.size() > match.rounds().size()) throw std::invalid_argument("the record has more rounds than the match");
    for (std::size_t index = 0; index < match.rounds().size(); ++index) {
        if (index == trees.size()) trees.push_back(tree_for(match.rounds()[index], details));
        extend_tree(trees[index], match.rounds()[index]);
    }
    // A result that is there already may say more, such as `B+Resign`.
    if (const auto& early = match.early_result(); early && records::early_result_of(trees.back()) != early)
        records::write_early_result(records::result_node(trees.back()), *early);
    return {match, std::move(trees)};
}

}  // namespace

Record make_record(const Match& match, const RecordDetails& details) { return extended({}, match, details); }

void extend_record(Record& record, const Match& match) {
    const RecordDetails details{{std::string(record.player(dark)), std::string(record.player(light))},
                                std::string(record.date())};
    record = extended(record.trees, match, details);
}

}  // namespace cathedral
