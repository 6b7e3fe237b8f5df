#include "records/list_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "records/course.hpp"
#include "records/prose.hpp"
#include "records/replay_text.hpp"

namespace cathedral::records {

namespace {

bool is_of(std::span<const Word> words, Word::Type type) { return !words.empty() && words.front().type == type; }

bool is_heading(std::span<const Word> words) {
    return is_of(words, Word::Type::round) || is_of(words, Word::Type::game);
}

bool has_word(std::span<const Word> words, Word::Type type) {
    return std::any_of(words.begin(), words.end(), [&](const Word& word) { return word.type == type; });
}

bool is_cathedral(const Word& word) {
    return word.type == Word::Type::piece && word.value == index_of(Kind::cathedral);
}

bool is_position_below(LineCursor lines) {
    lines.advance();
    return header_in(lines.line()).value_or(HeaderLine()).key == "position";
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
        throw error_at(header_.rules_line, "the rules must be named before the moves");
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
            throw error_at(
                lines_.number(),
                "the position that this round starts from is missing; put `Position:` and its string below this line");
        return true;
    }
    if (read_narration()) return true;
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
    if (!(header && line.find(':') < line.find_first_of(",;\t|")) && read_headings(words)) return true;
    return header ? read_header(*header, words) : read_other_line(words);
}

bool ListReader::read_narration() {
    const std::string_view line = lines_.line();
    if (place_.is_narrated && line.starts_with("| ")) {
        round_.comment(line.substr(2));
        return true;
    }
    const std::optional<EarlyLoss> loss = early_loss_in(line);
    if (!loss) return skip_narration(lines_);
    if (!round_.has_begun() && (header_.position || header_.first_mover)) round_.begin();
    if (round_.has_begun()) round_.end_early(*loss, lines_.number());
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

// `Our game: …` before the cathedral, or `Ada: j1` where every move has a name.
bool ListReader::take_label(std::vector<Word>& words, std::string_view& rest) const {
    const std::size_t numbers = is_of(words, Word::Type::number) ? 1 : 0;
    std::string_view line = without_bullet(lines_.line());
    if (numbers > 0) line.remove_prefix(words.front().text.data() + words.front().text.size() - line.data());
    const std::size_t colon = line.substr(0, line.find('#')).find(':');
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
        throw error_at(lines_.number(), round_.move_number(), lines_.line(), "a square is missing before the comma");
    has_column_colours_ = place_.column_colours && add_column_colours(words);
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
    throw error_at(first_line, "a remark opens with { and never closes");
}

// Only a line with two moves shows which column each is in.
bool ListReader::add_column_colours(std::vector<Word>& words) const {
    if (round_.has_skipped_turn() || has_word(words, Word::Type::colour) || has_word(words, Word::Type::open) ||
        has_word(words, Word::Type::pass))
        return false;
    std::vector<std::ptrdiff_t> starts;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const Word& word = words[index];
        if (word.type == Word::Type::piece || (word.type == Word::Type::number && index > 0)) return false;
        const bool goes_on = !starts.empty() && spacing_ != Spacing::parts && word.gap == Gap::narrow;
        if (word.type == Word::Type::squares && !goes_on) starts.push_back(static_cast<std::ptrdiff_t>(index));
    }
    if (starts.size() != 2 || words[starts[1]].gap == Gap::narrow) return false;
    for (const int side : {1, 0})
        words.insert(words.begin() + starts[side],
                     {.type = Word::Type::colour, .value = (*place_.column_colours)[side]});
    return true;
}

bool ListReader::read_headings(std::span<const Word> words) {
    LineCursor last = lines_;
    if (std::optional<Table> table = table_under(last, wording())) {
        // A row of names or units under the headings says less than they do.
        if (!place_.table || place_.table_has_rows || table->known_headings >= place_.table->known_headings)
            place_.table = std::make_shared<const Table>(std::move(*table));
        else
            notes_.skip(lines_.number());
        place_.table_has_rows = place_.is_narrated = false;
        if (round_.move_number() == 2) stray_.reset();
        lines_ = last;
        return true;
    }
    words = words.last(std::min<std::size_t>(words.size(), 2));
    if (words.size() < 2 || words[0].type != Word::Type::colour || words[1].type != Word::Type::colour ||
        words[0].value == words[1].value || lines_.line().find(':') != std::string_view::npos ||
        mentions_square(lines_.line()))
        return false;
    place_.column_colours = {static_cast<Colour>(words[0].value), static_cast<Colour>(words[1].value)};
    return true;
}

bool ListReader::read_row(Row row, const LineCursor& first_line) {
    if (row.has_extra_text) notes_.skip(first_line.number());
    std::vector<Word> words;
    const bool has_moves = !row.moves[0].empty() || !row.moves[1].empty();
    // A sheet may be numbered beyond the last move.
    if (row.number && (has_moves || (round_.has_skipped_turn() && round_.is_under_way()))) words.push_back(*row.number);
    order_sides(row);
    for (const std::vector<Word>& part : {row.moves[0], row.moves[1], row.remarks})
        words.insert(words.end(), part.begin(), part.end());
    if (words.empty()) return true;
    const bool is_whole_game =
        place_.table->has_whole_games && !row.number && !row.headers.empty() && row.round.empty();
    const bool opens_game = has_moves && (is_whole_game || (!row.game.empty() && row.game != place_.game_cell));
    const bool opens_round = opens_game || (has_moves && !row.round.empty() && row.round != place_.round_cell);
    const bool goes_on = round_.has_begun() && !opens_round && !round_.ends_before(words);
    if (round_.has_begun() && !goes_on) {
        lines_ = first_line;
        return false;
    }
    header_.starts_match = header_.starts_match || opens_game;
    if (has_moves && !row.game.empty()) place_.game_cell = row.game;
    if (has_moves && !row.round.empty()) place_.round_cell = row.round;
    for (const HeaderLine& header : row.headers)
        if (!goes_on || header.key == "result") apply(header);
    place_.table_has_rows = place_.is_inside_line = place_.is_inside_row = true;
    place_.words = std::move(words);
    place_.rest = {};
    const bool is_read = go_on_in_line();
    if (!has_moves) round_.forget_number();
    return is_read;
}

// With a column for each player, either may hold a row's first move. The first full row shows which.
void ListReader::order_sides(Row& row) {
    const auto& [left, right] = row.moves;
    if (left.empty() || right.empty()) return;
    const bool is_rights_turn =
        is_of(right, Word::Type::colour) && right.front().value == round_.next_position().mover();
    if (!round_.is_under_way()) {
        const bool is_said = header_.first_mover && !Position(header_.rules).cathedral_due();
        right_side_leads_ = count_squares(right) == largest_piece_size ||
                            (is_said && is_of(right, Word::Type::colour) && right.front().value == header_.first_mover);
    } else if (!right_side_leads_ || (round_.has_skipped_turn() && is_of(right, Word::Type::colour))) {
        right_side_leads_ = is_rights_turn && !round_.has_open_colours();
    }
    const bool has_pass = has_word(left, Word::Type::pass) || has_word(right, Word::Type::pass);
    if (has_pass && round_.is_under_way() && is_of(right, Word::Type::colour)) {
        // The pass comes first if the turn has been skipped already.
        const bool right_passes = has_word(right, Word::Type::pass);
        if (round_.has_just_skipped() ? right_passes : !right_passes) std::swap(row.moves[0], row.moves[1]);
    } else if (*right_side_leads_) {
        std::swap(row.moves[0], row.moves[1]);
    }
}

bool ListReader::open_round() {
    if (!round_.has_begun() && (header_.position || header_.first_mover)) round_.begin();
    return !round_.has_begun();
}

bool ListReader::read_header(const HeaderLine& header, std::span<const Word> words) {
    if ((header.key == "first" || header.key == "position" || header.key == "game") && !open_round()) return false;
    const bool names_colour = header.key == "dark" || header.key == "light";
    if (round_.is_under_way() && header.key != "result") {
        const std::string value = lower_case(header.value);
        const bool is_below_move = last_move_line_ + 1 == lines_.number();
        const bool is_like_move = value == header.value && (is_mistyped_square(value) || mentions_square(value) ||
                                                            is_of(words_in(value), Word::Type::piece));
        if (is_below_move ? names_colour || mentions_square(value) : names_colour && is_like_move) refuse(lines_);
    }
    if (const Position position = round_.next_position();
        names_colour && !position.cathedral_due() && count_squares(words) > 0 &&
        resemblance_of(words, {lines_.line(), position, round_.is_under_way()}) == Resemblance::looks_like_move)
        refuse(lines_);
    apply(header);
    if (round_.has_begun() && !stray_) stray_ = lines_;
    return true;
}

void ListReader::apply(const HeaderLine& header) {
    const auto& [key, value] = header;
    try {
        if (key == "rules") {
            header_.rules = parse_rules(value);
            header_.rules_line = lines_.number();
            if (header_.position) header_.position = Position(header_.rules, header_.position->setup());
        } else if (key == "game") {
            header_.names = {};
            header_.players = {};
            header_.starts_match = true;
            if (lower_case(value) != "cathedral") notes_.skip(lines_.number());
        } else if (key == "first") {
            header_.first_mover = parse_colour(value);
        } else if (key == "position") {
            header_.position = parse_position(header_.rules, value);
        } else if (key == "rows") {
            header_.rows_from_top =
                lower_case(value).ends_with("top") && lower_case(value).find("bottom") == std::string::npos;
        } else if (key == "result") {
            read_result(value);
        } else {
            read_name(key == "date" ? "DT" : name_property(parse_colour(key)), value);
        }
    } catch (const InputError& error) {
        throw error_at(lines_.number(), error.what());
    }
}

void ListReader::read_name(std::string_view property, const std::string& value) {
    if (value.size() > max_list_name_length)
        throw InputError("a name or a date has at most " + std::to_string(max_list_name_length) + " bytes");
    if (property != "DT" && header_.names.get(property) != value) header_.starts_match = true;
    header_.names.set(property, value);
    if (property == "DT") return;
    // A name such as `B2` or `Castle` keeps its usual meaning among the moves.
    const std::string_view darks = header_.names.get("PB");
    for (const Colour colour : both_colours) {
        const std::string_view name = header_.names.get(name_property(colour));
        const std::vector<Word> words = words_in(name);
        const bool is_distinct = has_word(words, Word::Type::other) && !is_move_line(words) &&
                                 lower_case(darks) != lower_case(header_.names.get("PW"));
        header_.players[colour] = is_distinct ? name : "";
    }
}

void ListReader::read_result(std::string_view text) {
    const std::vector<Word> words = words_in(text, wording());
    if (is_of(words, Word::Type::colour) && is_of(std::span(words).subspan(1), Word::Type::resigns))
        return round_.state_result(words.front().value == dark ? "W+R" : "B+R", lines_.number());
    round_.state_result(text, lines_.number());
}

bool ListReader::read_other_line(std::span<const Word> words) {
    const auto is_remark = [](const Word& word) { return word.type == Word::Type::remark; };
    const bool is_title = !round_.has_begun() && lines_.line().starts_with('(');

    if (words.empty()) return true;
    if (std::all_of(words.begin(), words.end(), is_remark) && !is_title &&
        (words.back().is_closed || round_.is_under_way() ||
         lines_.onward().substr(0, 10'000).find('}') != std::string_view::npos)) {
        return read_moves({words.begin(), words.end()}, {});
    }
    if (is_heading(words)) {
        if (round_.has_begun()) return false;
        header_.starts_match = header_.starts_match || is_of(words, Word::Type::game);
        if (words.size() == 1) return true;
    }
    if (is_of(words, Word::Type::result)) {
        read_result(words.front().plain);
        if (words.size() == 1 || count_squares(words) == 0) return true;
    }
    if (round_.is_under_way() && is_of(words, Word::Type::colour) && is_of(words.subspan(1), Word::Type::resigns))
        round_.end_early({static_cast<Colour>(words.front().value), EarlyEnd::resignation}, lines_.number());
    pass_over(words);
    return true;
}

// A title or a signature, unless it may be a move.
void ListReader::pass_over(std::span<const Word> words) {
    const std::string_view line = lines_.line();
    const bool is_under_way = round_.is_under_way();
    const Position position = round_.next_position();
    Resemblance resemblance =
        resemblance_of(words, {line, position, is_under_way, round_.is_in_capitals(), in_signature_});
    if (is_under_way && last_move_line_ + 1 == lines_.number()) {
        const bool starts_like_move =
            is_of(words, Word::Type::colour) || (words.front().plain.size() <= 3 && words.front().plain.size() > 1 &&
                                                 is_letter(words.front().plain[0]) && is_digit(words.front().plain[1]));
        if (starts_like_move || mentions_square(line)) resemblance = Resemblance::looks_like_move;
    }
    if (has_link(line) && resemblance == Resemblance::none) resemblance = Resemblance::mentions_move;
    if (is_whole_course_line(line) && is_under_way) resemblance = Resemblance::looks_like_move;
    if (resemblance == Resemblance::looks_like_move && is_under_way) refuse(lines_);
    if (resemblance == Resemblance::looks_like_move && !place_.suspect) place_.suspect = lines_;
    if (resemblance == Resemblance::mentions_move && (is_under_way || has_link(line)))
        notes_.warn(lines_.number(), quote(line) + " is taken for text beside the game, so no move in it is played");
    notes_.skip(lines_.number());
    if (round_.has_begun() && !stray_) stray_ = lines_;
}

// A title may name the cathedral's squares. If the round then starts with the cathedral, no move was lost.
void ListReader::check_suspect(std::span<const Word> words) {
    if (count_squares(words) == 0) return;
    const LineCursor suspect = *std::exchange(place_.suspect, std::nullopt);
    if (!round_.next_position().cathedral_due() ||
        (count_squares(words) < largest_piece_size && !has_word(words, Word::Type::piece)))
        refuse(suspect);
    notes_.warn(suspect.number(), quote(suspect.line()) + " is taken for a title, so no move in it is played");
}

void ListReader::refuse(const LineCursor& line) const {
    std::string_view rest = line.line();
    const std::vector<Word> words = take_words(rest);
    const auto odd = std::find_if(words.begin(), words.end(), [](const Word& word) {
        return is_in_facing_notation(word) || is_mistyped_square(word.plain);
    });
    throw error_at(line.number(), round_.is_under_way() ? round_.move_number() : 1, line.line(),
                   why_no_move(odd == words.end() ? Word() : *odd));
}

}  // namespace cathedral::records
