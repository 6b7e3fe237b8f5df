#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "records/course.hpp"
#include "records/list_words.hpp"
#include "records/properties.hpp"
#include "records/record.hpp"
#include "records/sgf_syntax.hpp"
#include "records/source.hpp"

namespace cathedral {

namespace {

// A name that would be refused, or read back as a move, is left out.
std::string header_line(const std::string& key, std::string_view value, const Rules& rules) {
    const bool is_plain_name = Position(rules).cathedral_due() && records::max_run_of_squares_length(value) < 2;
    const std::string line = key + ": " + records::with_plain_spaces(value);
    if (value.empty() || value.size() > records::max_list_name_length) return "";
    return (records::is_move_line(line) && !is_plain_name) || records::looks_like_sgf(line) ? "" : line + "\n";
}

std::string to_list(const Record& record) {
    const Match& match = record.match;
    std::string text = "Game: Cathedral\nRules: " + to_string(match.rules()) + "\n" +
                       header_line("Dark", record.player(dark), match.rules()) +
                       header_line("Light", record.player(light), match.rules()) +
                       header_line("Date", record.date(), match.rules());
    for (const Round& round : match.rounds()) {
        const Position& start = round.position_before(0);
        const std::optional<Colour> first = first_mover_at(start);
        text += first ? "\nFirst: " + std::string(name_of(*first)) : "\nPosition: " + to_position_string(start);
        text += '\n';
        for (std::size_t index = 0; index < round.turns().size(); ++index)
            text += std::to_string(index + 1) + ". " + to_string(round.turns()[index]) + "\n";
    }
    if (match.resigned())
        text.append("Result: ").append(trim(record.trees.back().root().get("RE")).substr(0, 3)) += '\n';
    return text + '\n';
}

}  // namespace

std::string to_string(const Record& record, RecordFormat format) {
    if (format == RecordFormat::list) return to_list(record);
    std::string text;
    if (format == RecordFormat::sgf)
        for (const GameTree& tree : record.trees) text += records::to_sgf(tree);
    else
        for (const Round& round : record.match.rounds()) text += records::to_course(round);
    return text;
}

}  // namespace cathedral
