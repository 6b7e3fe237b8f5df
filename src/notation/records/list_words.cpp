#include "notation/records/list_words.hpp"

#include <algorithm>
#include <array>

#include "notation/moves.hpp"
#include "notation/records/source.hpp"
#include "rules/text.hpp"

namespace cathedral::records {

namespace {

using WordKind = Word::Kind;

std::size_t digits_at(std::string_view text) {
    return static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_digit) - text.begin());
}

void skip_blanks(std::string_view& text) { text.remove_prefix(blanks_at(text)); }

// A letter and one or two digits, on the board or not.
std::size_t square_size_at(std::string_view text) {
    if (text.empty() || !is_letter(text.front())) return 0;
    const std::size_t digits = digits_at(text.substr(1, 3));
    return digits == 1 || digits == 2 ? 1 + digits : 0;
}

// `12.`, `12)`, `12:`, `12...` or a bare `12`.
std::optional<Word> take_number(std::string_view& line) {
    const std::size_t digits = digits_at(line.substr(0, 5));
    const std::size_t end = std::min(line.find_first_not_of(".):", digits), line.size());
    const std::string_view rest = line.substr(end);
    const bool stands_alone = rest.empty() || blanks_at(rest) > 0 || (end > digits && !is_digit(rest.front()));
    if (digits == 0 || digits > 3 || !stands_alone) return std::nullopt;
    Word word{WordKind::number, std::string(line.substr(0, digits))};
    line = rest;
    return word;
}

// Blanks beside a comma or a slash don't end a word.
std::string take_joined(std::string_view& line) {
    std::string text;
    while (!line.empty() && line.front() != ';' && line.front() != '#' && text.size() <= longest_move_text) {
        if (blanks_at(line) > 0) {
            skip_blanks(line);
            if (!text.ends_with(',') && !text.ends_with('/') && !line.starts_with(',') && !line.starts_with('/')) break;
            continue;
        }
        text += line.front();
        line.remove_prefix(1);
        if (text.back() == ':') break;
    }
    return text;
}

template <std::size_t size>
bool is_among(std::string_view word, const std::array<std::string_view, size>& words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

// Two squares with a comma between.
bool has_joined_squares(std::string_view line) {
    for (std::size_t comma = line.find(','); comma != std::string_view::npos; comma = line.find(',', comma + 1)) {
        std::string_view after = line.substr(comma + 1);
        skip_blanks(after);
        for (const std::size_t size : {2, 3})
            if (comma >= size && square_size_at(line.substr(comma - size)) == size && square_size_at(after) > 0)
                return true;
    }
    return false;
}

}  // namespace

Word take_word(std::string_view& line) {
    for (skip_blanks(line); line.starts_with(';'); skip_blanks(line)) line.remove_prefix(1);
    if (line.empty() || line.starts_with('#')) return {};
    if (std::optional<Word> number = take_number(line)) return *number;
    const std::string text = take_joined(line);
    const std::string bare = lower_case(text.substr(0, text.find_last_not_of(".:!?") + 1));
    if (square_size_at(bare) > 0) return {WordKind::move, text.substr(0, bare.size())};
    if (bare == "pass") return {WordKind::pass, text};
    if (is_among<6>(bare, {"dark", "light", "black", "white", "b", "w"})) return {WordKind::colour, bare};
    if (bare.starts_with("b+") || bare.starts_with("w+") || is_among<4>(bare, {"1-0", "0-1", "1/2-1/2", "*"}))
        return {WordKind::result, text};
    if (bare == "round" || bare == "game") {
        skip_blanks(line);
        if (take_number(line)) return {WordKind::heading, bare};
    }
    return {bare.find(',') != std::string::npos && has_joined_squares(bare) ? WordKind::move : WordKind::other, text};
}

std::string_view without_lead_in(std::string_view line) {
    for (skip_blanks(line); !line.empty() && std::string_view(">-*").find(line.front()) != std::string_view::npos;
         skip_blanks(line))
        line.remove_prefix(1);
    constexpr std::string_view label = "moves:";
    return lower_case(line.substr(0, label.size())) == label ? line.substr(label.size()) : line;
}

bool is_move_line(std::string_view line) {
    line = without_lead_in(line.substr(0, line.find('#')));
    if (has_joined_squares(line)) return true;
    bool is_numbered = false;
    Word word = take_word(line);
    for (; word.kind == WordKind::number || word.kind == WordKind::colour || word.kind == WordKind::heading;
         word = take_word(line))
        is_numbered = word.kind == WordKind::number;
    const WordKind following = take_word(line).kind;
    if (word.kind == WordKind::pass) return following != WordKind::other;
    // "A4 club night" is a title, and "R2D2" is a name.
    const bool is_lone_square = word.text.size() <= 3 && following != WordKind::other;
    return word.kind == WordKind::move && (is_numbered || is_lone_square || word.text.find(',') != std::string::npos);
}

}  // namespace cathedral::records
