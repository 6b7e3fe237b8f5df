// ListReader's part for lines that are not moves: headers, titles and signatures.
#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "records/course.hpp"
#include "records/list_reader.hpp"
#include "records/prose.hpp"

namespace cathedral::records {

namespace {

// With a colour, a piece, a square, or the letter that is left of one where the file is cut off.
bool starts_like_move(std::span<const Word> words) {
    const Word& first = words.front();
    const std::string& plain = first.plain;
    if (first.type == Word::Type::colour || (first.type == Word::Type::piece && !first.has_capitals)) return true;
    if (plain.size() == 1) return words.size() == 1 && !first.has_capitals && plain[0] >= 'a' && plain[0] <= 'j';
    return (plain.size() == 2 || plain.size() == 3) && is_letter(plain[0]) && is_digit(plain[1]);
}

}  // namespace

bool ListReader::open_round() {
    if (!round_.has_begun() && (header_.position || header_.first_mover)) round_.begin();
    return !round_.has_begun();
}

bool ListReader::read_header(const HeaderLine& header, std::span<const Word> words) {
    if ((header.key == "first" || header.key == "position" || header.key == "game") && !open_round()) return false;
    const bool names_colour = header.key == "dark" || header.key == "light";
    if (round_.is_under_way() && header.key == "result" && squares_in_move_line(header.value) > 0) refuse(lines_);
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
        throw error_at(lines_.number(), error.problem());
    }
}

void ListReader::read_name(std::string_view property, const std::string& value) {
    if (value.size() > max_list_name_length)
        throw InputError("header-too-long", "a name or a date has at most {max} bytes",
                         {{"max", max_list_name_length}});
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
    if (is_of(words, Word::Type::round) || is_of(words, Word::Type::game)) {
        if (round_.has_begun()) return false;
        header_.starts_match = header_.starts_match || is_of(words, Word::Type::game);
        if (words.size() == 1) return true;
    }
    if (is_of(words, Word::Type::result)) {
        read_result(words.front().plain);
        if (words.size() == 1 || count_squares(words) == 0) return true;
    }
    if (round_.is_under_way() && is_of(words, Word::Type::colour) && is_of(words.subspan(1), Word::Type::resigns))
        round_.end_early(Result::lost_by(static_cast<Colour>(words.front().value), Ending::resigned), lines_.number());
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
        if (starts_like_move(words) || mentions_square(line)) resemblance = Resemblance::looks_like_move;
    }
    if (has_link(line) && resemblance == Resemblance::none) resemblance = Resemblance::mentions_move;
    if (is_whole_course_line(line) && is_under_way) resemblance = Resemblance::looks_like_move;
    if (resemblance == Resemblance::looks_like_move && is_under_way) refuse(lines_);
    if (resemblance == Resemblance::looks_like_move && !place_.suspect) place_.suspect = lines_;
    if (resemblance == Resemblance::mentions_move && (is_under_way || has_link(line)))
        notes_.warn(lines_.number(), taken_for_text(line));
    notes_.skip(lines_.number());
    const bool heads_message = resemblance == Resemblance::none && ends_in_time(line);
    if (round_.has_begun() && !stray_ && !heads_message) stray_ = lines_;
}

// A title may name the cathedral's squares. If the round then starts with the cathedral, no move was lost.
void ListReader::check_suspect(std::span<const Word> words) {
    if (count_squares(words) == 0) return;
    const LineCursor suspect = *std::exchange(place_.suspect, std::nullopt);
    if (!round_.next_position().cathedral_due() ||
        (count_squares(words) < largest_piece_size && !has_word(words, Word::Type::piece)))
        refuse(suspect);
    notes_.warn(suspect.number(),
                Problem("taken-for-title", "{'text'} is taken for a title, so no move in it is played",
                        {{"text", suspect.line()}}));
}

void ListReader::refuse(const LineCursor& line) const {
    std::string_view rest = without_bullet(line.line());
    const std::vector<Word> words = take_words(rest);
    throw error_at(line.number(), round_.is_under_way() ? round_.move_number() : 1, line.line(), why_no_move(words));
}

}  // namespace cathedral::records
