#include "notation/records/source.hpp"

#include <algorithm>
#include <utility>

#include "notation/reasons.hpp"
#include "notation/records/properties.hpp"
#include "rules/text.hpp"

namespace cathedral::records {

namespace {
constexpr std::string_view no_break_space = "\xc2\xa0";
}

InputError error_at(std::size_t line, const std::string& cause) {
    return InputError("line " + std::to_string(line) + ": " + cause);
}

InputError error_at(std::size_t line, std::size_t move_number, std::string_view move, const std::string& cause) {
    return InputError("line " + std::to_string(line) + ", move " + std::to_string(move_number) + ", " + quote(move) +
                      ": " + cause);
}

void require_mover(const Position& position, Colour colour) {
    if (position.to_move() == opponent(colour))
        throw InputError("it is " + title_of(opponent(colour)) + "'s turn, not " + title_of(colour) + "'s");
}

void require_skipped(const Position& position, Colour colour) {
    if (position.to_move() == colour)
        throw InputError(title_of(colour) + " has a legal move here, and nobody may pass by choice");
}

ReadRound with_tree(const Round& round, RecordNode root) {
    ReadRound read{round, {{std::move(root)}}};
    write_header(read.tree.root(), round.position().rules());
    write_start(read.tree.root(), round);
    for (std::size_t index = 0; index < round.turns().size(); ++index)
        read.tree.add_turn(index, round.position_before(index).mover(), round.turns()[index]);
    write_score(read.tree.root(), round.position());
    return read;
}

void LineCursor::advance() {
    at_end_ = rest_.empty();
    const std::size_t length = std::min(rest_.find('\n'), rest_.size());
    line_ = rest_.substr(0, length);
    line_ = trim(line_.substr(blanks_at(line_)));
    while (line_.ends_with(no_break_space)) line_ = trim(line_.substr(0, line_.size() - no_break_space.size()));
    rest_.remove_prefix(std::min(length + 1, rest_.size()));
    ++number_;
}

std::size_t blanks_at(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size()) {
        if (static_cast<unsigned char>(text[size]) <= ' ')
            ++size;
        else if (text.substr(size).starts_with(no_break_space))
            size += no_break_space.size();
        else
            break;
    }
    return size;
}

std::string with_plain_spaces(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t blanks = blanks_at(text);
        plain += blanks > 0 ? ' ' : text.front();
        text.remove_prefix(std::max<std::size_t>(blanks, 1));
    }
    return plain;
}

}  // namespace cathedral::records
