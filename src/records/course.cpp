#include "records/course.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "records/source.hpp"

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
    std::replace(words.begin(), words.end(), ',', ' ');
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

class CourseSource : public RoundSource {
public:
    CourseSource(std::string_view text, const Rules& rules) : lines_(text), rules_(rules) {}

    // In that program Dark always builds first.
    std::optional<ReadRound> next(Colour /*first_mover*/) override {
        Round round{Position(rules_)};
        Colour due = round.position().mover();
        std::optional<LineCursor> stray;
        for (; !lines_.at_end(); lines_.advance()) {
            const std::string_view line = lines_.line();
            if (line.empty() || line.starts_with('#')) continue;
            const bool is_under_way = !round.turns().empty();
            const bool is_turn =
                is_pass_line(line) || is_course_line(line) || (is_under_way && !stray && is_stub(line));
            if (!is_turn) {
                if (is_under_way && !stray) stray = lines_;
                continue;
            }
            if ((stray || round.position().is_over()) && numbers_in(line).front() == cathedral_id) break;
            if (stray)
                throw error_at(stray->number(), round.turns().size() + 1, stray->line(),
                               "a line must be `id degrees x y` or `Pass`");
            due = opponent(take_turn(round, due));
        }
        return round.turns().empty() ? std::nullopt : std::optional(with_tree(round));
    }

private:
    // Returns whose turn it was.
    Colour take_turn(Round& round, Colour due) const {
        const Position& position = round.position();
        std::string piece_name;
        try {
            if (is_pass_line(lines_.line())) {
                require_skipped(position, due);
                return due;
            }
            const Piece piece = parse_course_line(lines_.line());
            const Colour mover = piece.owner.value_or(position.mover());
            piece_name = "the " + std::string(name_of(piece.move.kind())) + " on " + to_string(piece.move) + ": ";
            if (!position.cathedral_due()) require_mover(position, mover);
            round.play(parse_turn(position, to_string(piece.move)));
            return mover;
        } catch (const InputError& error) {
            throw error_at(lines_.number(), round.turns().size() + 1, lines_.line(), piece_name + error.what());
        }
    }

    LineCursor lines_;
    Rules rules_;
};

}  // namespace

bool is_course_line(std::string_view line) {
    if (line.empty() || !is_digit(line.front()) || (line.front() == '0' && !line.starts_with("0 "))) return false;
    const auto numbers = numbers_in(line);
    if (numbers.size() < 2 || numbers[0].value_or(100) >= 100) return false;
    const auto is_small = [](std::optional<int> number) { return number && *number < 1000; };
    return is_angle(numbers[1]) || (numbers.size() == 4 && std::all_of(numbers.begin(), numbers.end(), is_small));
}

Piece parse_course_line(std::string_view line) {
    const auto numbers = numbers_in(line);
    if (numbers.size() != 4 || std::count(numbers.begin(), numbers.end(), std::nullopt) > 0)
        throw InputError(std::string("a line must be four numbers, `id degrees x y`") +
                         (numbers.size() < 4 ? ", so the file may be cut off" : ""));
    const int id = *numbers[0];
    if (id < 1 || id > cathedral_id) throw InputError("a piece's id runs from 1 to " + std::to_string(cathedral_id));
    if (!is_angle(numbers[1])) throw InputError("a piece is turned by 0, 90, 180 or 270 degrees");
    if (!on_board({*numbers[2], *numbers[3]})) throw InputError("x and y run from 0 to 9");
    const Bitboard squares = squares_of(id, *numbers[1] / 90, {*numbers[2], board_size - 1 - *numbers[3]});
    if (squares == 0) throw InputError("the piece would stick out of the board");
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
