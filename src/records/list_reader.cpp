#include "records/list_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "records/prose.hpp"
#include "records/replay_text.hpp"

namespace cathedral::records {

namespace {

bool is_cathedral(const Word& word) {
    return word.type == Word::Type::piece && word.value == index_of(Kind::cathedral);
}

bool is_position_below(LineCursor lines) {
    lines.advance();
    return header_in(lines.line()).value_or(HeaderLine()).key == "position";
}

// As `6,Dark,"a1,a2` is, where the last line has lost its other squares.
bool ends_inside_quotation(const LineCursor& lines) {
    const std::string_view line = lines.line();
    const std::size_t quote = line.rfind('"');
    if (quote == std::string_view::npos || std::count(line.begin(), line.end(), '"') % 2 == 0) return false;
    const std::string_view after = lines.onward().substr(line.data() + line.size() - lines.onward().data());
    return blanks_at(after) == after.size() && line.find_first_of("#{") > quote &&
           squares_in_move_line(line.substr(quote + 1)) > 0 && !line.ends_with(',');
}

}  // namespace

ListReader::ListReader(ListPlace& place, Spacing spacing, Progress& progress, std::array<Colour, 2> usual_first_movers,
                       Notes& notes)
    : place_(place),
      lines_(place.lines),
      header_(place.header),
      spacing_(spacing),
      progress_(progress),
      notes_(notes),
      round_(place.header, spacing, progress, usual_first_movers) {}

std::optional<ReadRound> ListReader::read() {
    while (!lines_.at_end() && (place_.is_inside_line ? go_on_in_line() : read_line())) lines_.advance();
    const bool has_start = header_.position || header_.first_mover;
    if (lines_.at_end() && place_.suspect) refuse(*place_.suspect);
    if (!round_.has_begun() && has_start) round_.begin();
    std::optional<ReadRound> read = round_.finish(lines_.at_end(), notes_);
    if (read && lines_.at_end() && header_.rules != read->round.position().rules() && !header_.position &&
        !header_.first_mover)
        throw error_at(header_.rules_line, Problem("rules-after-moves", "the rules must be named before the moves"));
    if (read && lines_.at_end() && header_.starts_match) notes_.skip(stray_ ? stray_->number() : lines_.number() - 1);
    place_.follows_finished_round = read && read->round.position().is_over();
    return read;
}

Wording ListReader::wording() const { return {spacing_, {header_.players[dark], header_.players[light]}}; }

bool ListReader::read_line() {
    const std::string_view line = lines_.line();
    if (line.empty()) return true;
    in_signature_ = in_signature_ || line == "--";
    if (!round_.awaits_squares()) progress_ = {lines_.number(), 0, round_.move_number() - 1};
    if (ends_inside_quotation(lines_))
        throw error_at(lines_.number(),
                       Problem("quotation-open", "a quotation mark is still open, so the file may be cut off"));
    const std::optional<HeaderLine> header = header_in(line);
    const bool is_surely_header = header && (header->key == "position" || !mentions_square(line));
    if (place_.table && !is_surely_header && !line.starts_with("# ")) {
        const LineCursor first_line = lines_;
        if (std::optional<Row> row = take_row(*place_.table, lines_, wording()))
            return read_row(std::move(*row), first_line);
    }
    if (const auto opening = opening_in(line)) {
        if (!open_round()) return false;
        place_.is_narrated = true;
        header_.starts_match = header_.starts_match || line.starts_with("Round 1 of");
        header_.first_mover = opening->first_mover;
        if (!opening->first_mover && !is_position_below(lines_))
            throw error_at(lines_.number(), Problem("position-line-missing",
                                                    "the position that this round starts from is missing; put "
                                                    "`Position:` and its string below this line"));
        return true;
    }
    return read_narration() || read_words(header);
}

bool ListReader::read_words(const std::optional<HeaderLine>& header) {
    const std::string_view line = lines_.line();
    std::string_view rest = without_bullet(line);
    const bool is_variation = round_.has_begun() && rest.starts_with("Variation: ");
    if (is_variation) rest.remove_prefix(rest.find(' '));
    std::vector<Word> words = take_words(rest, header ? Wording{spacing_} : wording());
    if (is_variation && !words.empty() && rest.empty()) {
        words.insert(words.begin(), {.type = Word::Type::open, .text = line});
        words.push_back({.type = Word::Type::close, .text = line});
    }
    // Before the cathedral, `Dark: B2` is a name.
    const bool places_cathedral = count_squares(words) > 1 || std::any_of(words.begin(), words.end(), is_cathedral);
    const bool is_name = header && round_.next_position().cathedral_due() && !places_cathedral &&
                         (!round_.has_begun() || (!round_.is_under_way() && count_squares(words) > 0));
    if (!is_name && (is_move_line(words, round_.is_in_capitals()) || take_label(words, rest) || goes_on_round(words)))
        return read_moves(std::move(words), rest);
    const bool is_labelled = header && line.find(':') < line.find_first_of(",;\t|");
    if (!is_labelled && read_headings(words)) return true;
    return header ? read_header(*header, words) : read_other_line(words);
}

bool ListReader::read_narration() {
    const std::string_view line = lines_.line();
    if (place_.is_narrated && line.starts_with("| ")) {
        round_.comment(line.substr(2));
        return true;
    }
    const std::optional<Result> early = early_result_in(line);
    if (!early) return skip_narration(lines_);
    if (!round_.has_begun() && (header_.position || header_.first_mover)) round_.begin();
    if (round_.has_begun()) round_.end_early(*early, lines_.number());
    return true;
}

bool ListReader::goes_on_round(std::span<const Word> words) const {
    if (words.empty() || !round_.has_begun()) return false;
    const auto is_bracket = [](const Word& word) {
        return word.type == Word::Type::close || word.type == Word::Type::open;
    };
    if (std::all_of(words.begin(), words.end(), is_bracket))
        return round_.is_in_brackets() || (words.size() == 1 && is_of(words, Word::Type::open) && lines_.line() == "(");
    // Under the next number, even what looks like no move is meant as one. `4. May 2026` is a date.
    const auto is_year = [](const Word& word) { return word.plain.size() >= 4 && parse_int(word.plain.substr(0, 4)); };
    return round_.is_next_number(words.front()) && std::none_of(words.begin(), words.end(), is_year);
}

// `Our game: …` before the cathedral, or `Ada: j1` or `<Ada> j1` where every move has a name.
bool ListReader::take_label(std::vector<Word>& words, std::string_view& rest) const {
    const std::size_t numbers = is_of(words, Word::Type::number) ? 1 : 0;
    std::string_view line = without_bullet(lines_.line());
    if (numbers > 0) line.remove_prefix(words.front().text.data() + words.front().text.size() - line.data());
    const bool is_in_angles = line.starts_with('<');
    if (is_in_angles) line.remove_prefix(1);
    const std::size_t colon = line.substr(0, line.find('#')).find(is_in_angles ? '>' : ':');
    if (colon == std::string_view::npos || mentions_square(line.substr(0, colon))) return false;
    const std::string_view label = without_blanks(line.substr(0, colon));
    std::string_view after = line.substr(colon + 1);
    std::vector<Word> moves = take_words(after, wording());
    const bool names_player = round_.is_under_way() && round_.has_labels() && !stray_ && header_key(label).empty() &&
                              label.size() <= max_list_name_length && is_move_line(moves, true);
    if (!names_player && count_squares(moves) < largest_piece_size) return false;
    if (!names_player && round_.is_under_way() && !round_.next_position().cathedral_due() &&
        !round_.ends_before(moves) && stray_)
        return false;
    if (!names_player && !is_move_line(moves, true)) return false;
    const bool is_one_move = count_squares(moves) <= largest_piece_size;
    if (names_player || (is_one_move && !round_.is_under_way()))
        moves.insert(moves.begin(), {.type = Word::Type::label, .text = label});
    if (!names_player) notes_.skip(lines_.number());
    if (numbers > 0) moves.insert(moves.begin(), words.front());
    words = std::move(moves);
    rest = after;
    return true;
}

bool ListReader::read_moves(std::vector<Word> words, std::string_view rest) {
    if (round_.ends_before(words)) return false;
    const bool has_lost_square = lines_.line().starts_with(',') && !is_of(words, Word::Type::number);
    if (!round_.has_begun()) starts_lines_with_commas_ = has_lost_square;
    if (has_lost_square && !starts_lines_with_commas_)
        throw error_at(lines_.number(), round_.move_number(), lines_.line(),
                       Problem("square-before-comma", "a square is missing before the comma"));
    has_column_colours_ = place_.left_column && add_column_colours(words);
    place_.is_inside_line = true;
    place_.is_inside_row = false;
    place_.words = std::move(words);
    place_.rest = rest;
    return go_on_in_line();
}

bool ListReader::go_on_in_line() {
    while (!place_.words.empty()) {
        std::span<const Word> words = place_.words;
        if (stray_ && count_squares(words) > 0 && !round_.ends_before(words)) refuse(*stray_);
        if (place_.suspect && !round_.has_begun()) check_suspect(words);
        const LineCursor line = lines_;
        if (Word& last = place_.words.back();
            last.type == Word::Type::remark && !last.is_closed && !place_.is_inside_row)
            close_remark(last);
        round_.read(words, {line, place_.is_inside_row, has_column_colours_ || place_.is_inside_row});
        if (count_squares(place_.words) > 0) last_move_line_ = lines_.number();
        if (!words.empty()) {
            place_.words.erase(place_.words.begin(), place_.words.end() - static_cast<std::ptrdiff_t>(words.size()));
            return false;
        }
        place_.words = take_words(place_.rest, wording());
    }
    place_.is_inside_line = false;
    return true;
}

// A remark in braces may go on for several lines.
void ListReader::close_remark(Word& remark) {
    const std::size_t first_line = lines_.number();
    for (lines_.advance(); !lines_.at_end(); lines_.advance()) {
        const std::string_view line = lines_.line();
        const std::size_t brace = line.find_first_of("{}");
        if (brace != std::string_view::npos && line[brace] == '{') break;
        remark.plain.append(remark.plain.empty() ? "" : "\n") += without_blanks(line.substr(0, brace));
        if (brace == std::string_view::npos) continue;
        remark.is_closed = true;
        place_.rest = line.substr(brace + 1);
        return;
    }
    throw error_at(first_line, Problem("remark-unclosed", "a remark opens with { and never closes"));
}

}  // namespace cathedral::records
