#include "cli/reports/record_report.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "text/reasons.hpp"

namespace cathedral::cli {

namespace {

void add_comments(const RecordNode& node, Lines& lines) {
    for (const char* name : {"GC", "N", "C"})
        for (const std::string_view line : split(node.get(name), '\n'))
            if (!line.empty()) lines.push_back("     | " + without_controls(line));
}

std::string moves_from(const GameTree& tree, std::size_t index) {
    std::string moves;
    for (const RecordNode* node = &tree.nodes[index];; node = &tree.nodes[node->children.front()]) {
        if (node->turn) moves += " " + to_string(*node->turn);
        if (node->children.empty()) return moves;
    }
}

// The move, or the start of the round for move 0.
Lines tell_move_or_start(const Record& record, std::size_t round, std::size_t moves) {
    Lines lines;
    if (moves == 0) {
        const Match match = match_at(record, round, 0);
        lines = tell_round_start(match);
        if (!first_mover_at(match.position())) lines.push_back("Position: " + to_position_string(match.position()));
    } else {
        const Round& played = record.match.rounds()[round];
        const std::string number = std::to_string(moves) + ". ";
        for (const std::string& line : tell_turn(played.position_before(moves - 1), played.turns()[moves - 1]))
            lines.push_back((lines.empty() ? std::string(5 - number.size(), ' ') + number : "     ").append(line));
    }
    return lines;
}

}  // namespace

Lines tell_heading(const Excerpt& excerpt) {
    const Record& record = excerpt.record;
    Lines lines;
    if (excerpt.games > 1)
        lines.push_back("Game " + std::to_string(excerpt.game) + " of " + std::to_string(excerpt.games) +
                        " in the file; --game chooses another.");
    for (const Colour colour : both_colours)
        if (!record.player(colour).empty())
            lines.push_back(title_of(colour) + ": " + without_controls(record.player(colour)));
    if (!record.date().empty()) lines.push_back("Date: " + without_controls(record.date()));
    lines.push_back("Rules: " + to_string(record.match.rules()));
    return lines;
}

Lines tell_step(const Record& record, std::size_t round, std::size_t moves) {
    Lines lines = tell_move_or_start(record, round, moves);
    const GameTree& tree = record.trees[round];
    const std::vector<std::size_t> main_line = tree.main_line();
    const std::size_t length = record.match.rounds()[round].turns().size();
    std::size_t passed = 0;
    for (std::size_t step = 0; step < main_line.size(); ++step) {
        const RecordNode& node = tree.nodes[main_line[step]];
        // A variation goes under the move that it replaces, which is the next one if this node has none.
        const std::size_t replaced = passed + 1;
        if (node.turn) ++passed;
        if (passed == moves) add_comments(node, lines);
        if (step == 0 || std::min(replaced, length) != moves) continue;
        for (const std::size_t sibling : tree.nodes[main_line[step - 1]].children)
            if (const std::string other = sibling == main_line[step] ? "" : moves_from(tree, sibling); !other.empty())
                lines.push_back((replaced > length ? "     Instead of ending here:" : "     Variation:") + other);
    }
    return lines;
}

Match match_at(const Record& record, std::size_t round, std::size_t moves) {
    const std::vector<Round>& rounds = record.match.rounds();
    Match match(rounds.front().position_before(0));
    for (std::size_t index = 0; index <= round; ++index) {
        if (index > 0) match.start_next_round();
        const std::vector<Turn>& turns = rounds[index].turns();
        for (std::size_t move = 0; move < (index == round ? moves : turns.size()); ++move) match.play(turns[move]);
    }
    return match;
}

Lines tell_ending(const Record& record, std::size_t round) {
    if (round + 1 < record.trees.size())
        return tell_result(match_at(record, round, record.match.rounds()[round].turns().size()));
    const Match& match = record.match;
    Lines lines = tell_result(match);
    if (!match.is_over() && !match.position().is_over())
        lines.push_back("The record ends here, with " + title_of(match.position().mover()) + " to move.");
    return lines;
}

}  // namespace cathedral::cli
