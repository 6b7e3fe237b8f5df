#include "records/course.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.hpp"
#include "notation/move_entry.hpp"
#include "notation/moves.hpp"
#include "records/prose.hpp"
#include "records/round_builder.hpp"

namespace cathedral::records {

namespace {

struct CoursePiece {
    std::string_view squares;  // at 0 degrees, with its pivot on e6
    int turns;                 // after so many quarter turns, that program starts again
};

// By id: Dark's eleven buildings, Light's, and the cathedral.
constexpr std::array<CoursePiece, 2 * building_kind_count + 1> course_pieces{{
    {"e6", 1},
    {"e6,f6", 2},
    {"f5,e6,f6", 4},
    {"e5,e6,e7", 2},
    {"e5,d6,e6,f6", 4},
    {"e5,f5,e6,f6", 1},
    {"e5,f5,d6,e6", 2},
    {"e5,d6,e6,f6,e7", 1},
    {"d5,f5,d6,e6,f6", 4},
    {"f5,e6,f6,d7,e7", 4},
    {"e5,d6,e6,e7,f7", 4},
    {"e6", 1},
    {"e6,f6", 2},
    {"f5,e6,f6", 4},
    {"e5,e6,e7", 2},
    {"e5,d6,e6,f6", 4},
    {"e5,f5,e6,f6", 1},
    {"d5,e5,e6,f6", 2},
    {"e5,d6,e6,f6,e7", 1},
    {"d5,f5,d6,e6,f6", 4},
    {"f5,e6,f6,d7,e7", 4},
    {"e5,e6,f6,d7,e7", 4},
    {"e4,e5,d6,e6,f6,e7", 4},
}};
constexpr int cathedral_id = course_pieces.size();
constexpr Point table_pivot{4, 5};
constexpr std::size_t max_course_line_length = 100;

std::optional<Colour> owner_of_id(int id) {
    return id == cathedral_id ? std::nullopt : std::optional(id <= building_kind_count ? dark : light);
}

// Empty if it sticks out of the board.
Bitboard squares_of(int id, int quarter_turns, Point pivot) {
    const CoursePiece& piece = course_pieces[id - 1];
    Bitboard squares = 0;
    for (const std::string_view name : split(piece.squares, ',')) {
        const Point unturned = point_of(parse_square(name));
        Point offset{unturned.column - table_pivot.column, unturned.row - table_pivot.row};
        for (int turn = 0; turn < quarter_turns % piece.turns; ++turn) offset = {offset.row, -offset.column};
        const Point point{pivot.column + offset.column, pivot.row + offset.row};
        if (!on_board(point)) return 0;
        squares |= bit(square_at(point));
    }
    return squares;
}

// A word that is no number is empty.
std::vector<std::optional<int>> numbers_in(std::string_view line) {
    std::string words = with_plain_spaces(line.substr(0, std::min(line.find('#'), max_course_line_length)));
    const auto is_separator = [](char letter) {
        return std::string_view(",;|\"").find(letter) != std::string_view::npos;
    };
    std::replace_if(words.begin(), words.end(), is_separator, ' ');
    std::vector<std::optional<int>> numbers;
    for (const std::string_view word : split_words(words)) numbers.push_back(parse_int(word));
    return numbers;
}

bool is_angle(std::optional<int> degrees) { return degrees && *degrees >= 0 && *degrees < 360 && *degrees % 90 == 0; }

std::string course_line(Move move, Colour mover) {
    for (int id = 1; id <= cathedral_id; ++id) {
        if (owner_of_id(id) == opponent(mover)) continue;
        if (Move::covering(squares_of(id, 0, table_pivot))->kind() != move.kind()) continue;
        for (int turns = 0; turns < 4; ++turns) {
            const Square shift = move.anchor() - lowest(squares_of(id, turns, table_pivot));
            if (Move::covering(squares_of(id, turns, table_pivot))->shape_index() != move.shape_index()) continue;
            const Point pivot = point_of(square_at(table_pivot) + shift);
            return std::to_string(id) + " " + std::to_string(90 * turns) + " " + std::to_string(pivot.column) + " " +
                   std::to_string(board_size - 1 - pivot.row) + "\n";
        }
    }
    throw std::invalid_argument("that player has no such piece");
}

bool is_pass_line(std::string_view line) { return lower_case(trim(line.substr(0, line.find('#')))) == "pass"; }

// A placement that is mistyped or cut off, and not a date or a telephone number.
bool is_stub(std::string_view line) {
    if (line.size() > 12 || !is_digit(line.front()) || line.front() == '0') return false;
    const auto numbers = numbers_in(line);
    const auto is_year = [](std::optional<int> number) { return number >= 1000; };
    return numbers.front() && std::none_of(numbers.begin(), numbers.end(), is_year) &&
           std::count(numbers.begin(), numbers.end(), std::nullopt) <= (numbers.size() > 2 ? 1 : 0);
}

// What a chat or a log puts before a turn: `Turn:`, `12:30 Ada:`, `3.` or a bullet.
std::string_view label_of(std::string_view line) {
    const std::string_view start = line.substr(0, std::min(line.find('#'), max_course_line_length));
    const std::size_t digits = start.find_first_not_of("0123456789");
    std::size_t end = start.rfind(':') + 1;
    if (end == 0 && digits > 0 && digits < 4 &&
        (start.substr(digits).starts_with(". ") || start.substr(digits).starts_with(") ")))
        end = digits + 1;
    if (end == 0) end = std::min(start.find_first_not_of("-*|\""), start.size());
    return line.substr(0, end + blanks_at(line.substr(end)));
}

// `inn 90 1 0`, or three numbers that could end a turn anywhere in a sentence.
bool holds_placement(std::string_view line) {
    const auto numbers = numbers_in(line);
    for (std::size_t at = 1; at + 2 < numbers.size(); ++at)
        if (is_angle(numbers[at]) && numbers[at + 1] && numbers[at + 2] &&
            on_board({*numbers[at + 1], *numbers[at + 2]}))
            return true;
    return false;
}

class CourseSource : public RoundSource {
public:
    CourseSource(std::string_view text, const Rules& rules) : lines_(text), rules_(rules) {}

    // In that program Dark always builds first.
    std::optional<ReadRound> next(Colour /*first_mover*/, Notes& notes) override {
        RoundBuilder builder{Position(rules_)};
        Colour due = builder.position().mover();
        std::optional<LineCursor> stray;
        for (; !lines_.at_end(); lines_.advance()) {
            const std::string_view line = lines_.line();
            const bool is_under_way = builder.moves() > 0;
            if (line.starts_with('#')) builder.comment(remark_in(line));
            if (line.empty() || line.starts_with('#')) continue;
            const std::string_view turn = turn_in(line, is_under_way && !stray);
            if (turn.empty()) {
                if (looks_like_turn(line, builder, stray.has_value())) refuse(lines_, builder);
                if (is_under_way && !stray) stray = lines_;
                notes.skip(lines_.number());
                continue;
            }
            if ((stray || builder.position().is_over()) && numbers_in(turn).front() == cathedral_id) break;
            if (stray) refuse(*stray, builder);
            due = opponent(take_turn(builder, turn, due));
            builder.comment(remark_in(turn));
        }
        return builder.moves() == 0 ? std::nullopt : std::optional(std::move(builder).finish());
    }

private:
    static std::string_view remark_in(std::string_view line) {
        const std::size_t start = line.find_first_not_of('#', line.find('#'));
        return start == std::string_view::npos ? "" : without_blanks(line.substr(start));
    }

    // The line without its label, if it is meant as a turn.
    std::string_view turn_in(std::string_view line, bool follows_turn) {
        const std::string_view label = is_course_line(line) ? "" : label_of(line);
        const std::string_view turn = line.substr(label.size());
        if (turn.empty() || is_pass_line(turn)) return turn;
        const bool is_expected = label.empty() || label == last_label_;
        if (is_whole_course_line(line)) last_label_ = label;
        return is_whole_course_line(line) || (is_expected && (is_course_line(turn) || (follows_turn && is_stub(turn))))
                   ? turn
                   : "";
    }

    bool looks_like_turn(std::string_view line, const RoundBuilder& builder, bool in_signature) const {
        if (holds_placement(line)) return true;
        if (builder.moves() == 0 || builder.position().is_over()) return false;
        std::string_view rest = line;
        const std::vector<Word> words = take_words(rest);
        const bool has_label = last_label_.find(':') != std::string_view::npos && line.starts_with(last_label_) &&
                               !in_signature &&
                               line.substr(last_label_.size(), 4).find_first_of("0123456789") != std::string_view::npos;
        return has_label || is_move_line(words) ||
               resemblance_of(words, {line, builder.position(), true, false, in_signature}) ==
                   Resemblance::looks_like_move;
    }

    [[noreturn]] static void refuse(const LineCursor& line, const RoundBuilder& builder) {
        throw error_at(line.number(), builder.moves() + 1, line.line(),
                       Problem("course-line", "a line must be `id degrees x y` or `Pass`"));
    }

    // Returns whose turn it was.
    Colour take_turn(RoundBuilder& builder, std::string_view turn, Colour due) const {
        const Position& position = builder.position();
        std::optional<Move> move;
        try {
            if (is_pass_line(turn)) {
                require_skipped(position, due);
                return due;
            }
            const Piece piece = parse_course_line(turn);
            const Colour mover = piece.owner.value_or(position.mover());
            move = piece.move;
            if (!position.cathedral_due()) require_mover(position, mover);
            builder.play(parse_turn(position, to_string(piece.move)));
            return mover;
        } catch (const InputError& error) {
            const Problem cause =
                move ? Problem(
                           "about-piece", "the {kind} on {squares}: {cause}",
                           {{"kind", name_of(move->kind())}, {"squares", to_string(*move)}, {"cause", error.problem()}})
                     : error.problem();
            throw error_at(lines_.number(), builder.moves() + 1, lines_.line(), cause);
        }
    }

    LineCursor lines_;
    Rules rules_;
    std::string_view last_label_;
};

}  // namespace

bool is_course_line(std::string_view line) {
    if (line.empty() || !is_digit(line.front()) || (line.front() == '0' && !line.starts_with("0 "))) return false;
    const auto numbers = numbers_in(line);
    if (numbers.size() < 2 || numbers[0].value_or(100) >= 100) return false;
    const auto is_small = [](std::optional<int> number) { return number && *number < 1000; };
    return is_angle(numbers[1]) || (numbers.size() == 4 && std::all_of(numbers.begin(), numbers.end(), is_small));
}

bool is_whole_course_line(std::string_view line) {
    line.remove_prefix(label_of(line).size());
    if (line.empty() || !is_digit(line.front())) return false;
    const auto numbers = numbers_in(line);
    return numbers.size() == 4 && numbers[0] >= 1 && numbers[0] <= cathedral_id && holds_placement(line);
}

Piece parse_course_line(std::string_view line) {
    const auto numbers = numbers_in(line);
    if (numbers.size() < 4)
        throw InputError("course-cut-off", "a line must be four numbers, `id degrees x y`, so the file may be cut off");
    if (numbers.size() > 4 || std::count(numbers.begin(), numbers.end(), std::nullopt) > 0)
        throw InputError("course-numbers", "a line must be four numbers, `id degrees x y`");
    const int id = *numbers[0];
    if (id < 1 || id > cathedral_id)
        throw InputError("course-id", "a piece's id runs from 1 to {max}", {{"max", cathedral_id}});
    if (!is_angle(numbers[1])) throw InputError("course-angle", "a piece is turned by 0, 90, 180 or 270 degrees");
    if (!on_board({*numbers[2], *numbers[3]})) throw InputError("course-square", "x and y run from 0 to 9");
    const Bitboard squares = squares_of(id, *numbers[1] / 90, {*numbers[2], board_size - 1 - *numbers[3]});
    if (squares == 0) throw InputError("course-off-board", "the piece would stick out of the board");
    return {*Move::covering(squares), owner_of_id(id)};
}

std::string to_course(const Round& round) {
    Rules rules = round.position().rules();
    rules.rounds = Rules().rounds;
    if (rules != Rules()) throw InputError("the course format knows only the standard rules");
    if (round.position_before(0) != Position(round.position().rules()))
        throw InputError("the course format knows only rounds in which Dark builds first, on an empty board");
    std::string text;
    for (std::size_t index = 0; index < round.turns().size(); ++index) {
        const Colour mover = round.position_before(index).mover();
        if (index > 0 && round.position_before(index - 1).mover() == mover) text += "Pass\n";
        text += course_line(round.turns()[index].move, mover);
    }
    return text;
}

std::unique_ptr<RoundSource> course_source(std::string_view text, const Rules& rules) {
    return std::make_unique<CourseSource>(text, rules);
}

}  // namespace cathedral::records
