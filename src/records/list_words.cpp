#include "records/list_words.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "records/source.hpp"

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
    while (!line.empty() && line.front() != ';' && line.front() != '#' && text.size() <= max_move_length) {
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

bool is_filler(std::string_view word) {
    if (word.size() > 2 && word.starts_with('(') && word.ends_with(')')) word = word.substr(1, word.size() - 2);
    return is_among<4>(word, {"-", "–", "move", "moves"}) ||
           std::any_of(kind_table.begin(), kind_table.end(), [&](const KindInfo& kind) { return kind.name == word; });
}

Word classify(const std::string& text, const std::string& bare) {
    if (square_size_at(bare) > 0) return {WordKind::move, text.substr(0, bare.size())};
    if (bare == "pass") return {WordKind::pass, text};
    if (is_among<4>(bare, {"dark", "black", "d", "b"})) return {WordKind::colour, "dark"};
    if (is_among<4>(bare, {"light", "white", "l", "w"})) return {WordKind::colour, "light"};
    if (is_among<3>(bare, {"resign", "resigns", "resigned"})) return {WordKind::resigns, text};
    if (bare.starts_with("b+") || bare.starts_with("w+") || is_among<4>(bare, {"1-0", "0-1", "1/2-1/2", "*"}))
        return {WordKind::result, text};
    return {max_run_of_squares_length(bare) > 1 ? WordKind::move : WordKind::other, text};
}

}  // namespace

Word take_word(std::string_view& line) {
    while (true) {
        for (skip_blanks(line); line.starts_with(';'); skip_blanks(line)) line.remove_prefix(1);
        if (line.empty() || line.starts_with('#')) return {};
        if (std::optional<Word> number = take_number(line)) return *number;
        const std::string text = take_joined(line);
        const std::string bare = lower_case(text.substr(0, text.find_last_not_of(".:!?") + 1));
        if (bare == "round" || bare == "game") {
            skip_blanks(line);
            if (take_number(line)) return {WordKind::heading, bare};
        }
        if (!is_filler(bare)) return classify(text, bare);
    }
}

std::string_view without_lead_in(std::string_view line) {
    for (const std::string_view bullet : {"-", "*", "•"})
        if (line.starts_with(bullet)) line.remove_prefix(bullet.size());
    skip_blanks(line);
    if ((line.starts_with('#') || line.starts_with('(')) && digits_at(line.substr(1, 1)) > 0) line.remove_prefix(1);
    std::string_view words = line;
    const std::size_t colon = line.substr(0, line.find('#')).find(':');
    if (colon == std::string_view::npos || take_word(words).kind != WordKind::other) return line;
    const bool holds_cathedral = max_run_of_squares_length(line.substr(colon, max_move_length)) >= largest_piece_size;
    return holds_cathedral && !mentions_square(line.substr(0, colon)) ? line.substr(colon + 1) : line;
}

bool is_move_line(std::string_view line) {
    line = without_lead_in(line);
    bool is_numbered = false;
    Word word = take_word(line);
    for (; word.kind == WordKind::number || word.kind == WordKind::colour || word.kind == WordKind::heading;
         word = take_word(line))
        is_numbered = is_numbered || word.kind == WordKind::number;
    const bool starts_prose = take_word(line).kind == WordKind::other;
    if (word.kind == WordKind::pass || word.kind == WordKind::resigns) return !starts_prose;
    if (word.kind != WordKind::move) return false;
    if (is_numbered || max_run_of_squares_length(word.text) > 1) return true;
    // "A4 club night" and "Q4, 2026" are titles, and "C3PO" is a name.
    return !starts_prose && mentions_square(word.text) && word.text.size() <= (word.text.find(',') < 4 ? 5 : 3);
}

bool mentions_square(std::string_view line) {
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::size_t size = at > 0 && is_letter(line[at - 1]) ? 0 : square_size_at(line.substr(at));
        if (size > 0 && (line[at] | ' ') <= 'j' && parse_int(line.substr(at + 1, size - 1)) <= board_size) return true;
    }
    return false;
}

int max_run_of_squares_length(std::string_view text) {
    int longest = 0;
    for (int run = 0; !text.empty();) {
        const std::size_t size = square_size_at(text);
        run = size > 0 ? run + 1 : 0;
        longest = std::max(longest, run);
        text.remove_prefix(std::max<std::size_t>(size, 1));
        skip_blanks(text);
        if (size > 0 && text.starts_with(','))
            text.remove_prefix(1 + blanks_at(text.substr(1)));
        else
            run = 0;
    }
    return longest;
}

std::optional<HeaderLine> header_in(std::string_view line) {
    std::size_t end = line.substr(0, 20).find_first_of(":=");
    // As in `Rules tabletop`, but not in `Rules of the club`.
    const std::size_t space = line.find(' ');
    if (space < end && lower_case(line.substr(0, space)) == "rules" && line.rfind(' ') == space) end = space;
    if (end == std::string_view::npos) return std::nullopt;
    std::string key = lower_case(trim(with_plain_spaces(line.substr(0, end))));
    std::erase(key, '*');
    if (key == "black" || key == "white") key = name_of(parse_colour(key));
    if (key == "rule" || key == "ruleset" || key == "rule set") key = "rules";
    if (!is_among<8>(key, {"dark", "light", "date", "rules", "first", "position", "result", "game"}))
        return std::nullopt;
    line.remove_prefix(line.substr(end + 1).starts_with("**") ? end + 3 : end + 1);
    const std::string value(trim(with_plain_spaces(line)));
    // A signature may give a position of another kind.
    if (key == "position" && square_size_at(value) == 0) return std::nullopt;
    return HeaderLine{key, value};
}

}  // namespace cathedral::records
