#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "records/course.hpp"
#include "records/properties.hpp"
#include "records/record.hpp"
#include "records/sgf_syntax.hpp"
#include "records/source.hpp"

namespace cathedral {

namespace {

// A name that would be refused, or read back as something else, is left out.
std::string header_line(const std::string& key, std::string_view value, const Rules& rules) {
    const std::string plain = records::with_plain_spaces(records::without_blanks(value));
    if (plain.empty()) return "";
    std::string line = key + ": " + plain + "\n";
    try {
        const Record read = RecordReader(line + "First: dark", {rules}).next().value();
        if (read.match.round().turns().empty() && read.match.rules() == rules && !read.match.early_result())
            return line;
    } catch (const InputError&) {
        return "";
    }
    return "";
}

// The board gives the score of a round that is over.
std::string result_line(const Record& record) {
    if (const auto& early = record.match.early_result()) return "Result: " + records::result_text(*early) + "\n";
    const auto score = records::parse_score(record.trees.back().info("RE"));
    return score && !record.match.position().is_over() ? "Result: " + score->text() + "\n" : "";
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
    return text + result_line(record) + '\n';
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
