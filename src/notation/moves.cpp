#include "notation/moves.hpp"

#include <algorithm>
#include <utility>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "notation/move_entry.hpp"
#include "rules/legality.hpp"
#include "text/reasons.hpp"

namespace cathedral {

namespace {

Bitboard parse_squares(std::string_view text) {
    Bitboard squares = 0;
    for (const std::string_view name : split(text, ',')) {
        const Square square = parse_square(name);
        if (contains(squares, square))
            throw InputError("square-twice", "{square} is named twice", {{"square", square_name(square)}});
        squares |= bit(square);
    }
    return squares;
}

template <class Legal>
Legal legal_or_throw(const Position& position, const std::variant<Legal, Refusal>& checked) {
    if (const auto* refusal = std::get_if<Refusal>(&checked)) throw InputError(problem_of(position, *refusal));
    return std::get<Legal>(checked);
}

[[noreturn]] void refuse_as_no_move() { throw InputError("this is not a move"); }

// The move that is being read, and how much of the list lies before it.
struct ListProgress {
    std::string move;
    std::size_t bytes = 0;
};

void play_spaced(Round& round, std::string_view list, Spacing spacing, ListProgress& progress) {
    for (std::string_view rest = list; !rest.empty();) {
        const std::vector<Word> batch = take_words(rest, {.spacing = spacing});
        for (std::span<const Word> words = batch; !words.empty();) {
            WrittenMove move;
            if (words.front().type == Word::Type::colour && words.size() > 1) {
                move.colour = static_cast<Colour>(words.front().value);
                words = words.subspan(1);
            }
            const Word& first = words.front();
            progress = {std::string(first.text), static_cast<std::size_t>(first.text.data() - list.data())};
            if (first.type != Word::Type::piece && first.type != Word::Type::squares) {
                parse_turn(round.position(), first.text);
                refuse_as_no_move();
            }
            take_move(words, spacing, move);
            progress.move = move.text;
            round.play(read_turn(round.position(), move));
        }
    }
}

}  // namespace

std::string to_string(Move move) { return square_list(move.squares()); }

std::string to_string(const Turn& turn) {
    // Pieces that touch can't be captured, so each group of spared squares is one piece.
    Bitboard named = 0;
    for (Bitboard rest = turn.spared; rest != 0; rest &= ~flood(lowest_bit(rest), rest)) named |= lowest_bit(rest);
    return to_string(turn.move) + (named != 0 ? "/" + square_list(named) : "");
}

Colour parse_colour(std::string_view text) {
    const std::string name = lower_case(text);
    if (name == "dark" || name == "b" || name == "black") return dark;
    if (name == "light" || name == "w" || name == "white") return light;
    throw InputError("not-a-colour", "{'text'} is not a colour: use dark or light", {{"text", text}});
}

Square parse_square(std::string_view text) {
    const std::string name = lower_case(text);
    if (text.empty())
        throw InputError("square-missing", "a square is missing: squares run from a1 to j10 and are joined by commas");
    if (name.size() < 2 || name[0] < 'a' || name[0] > 'z' || !std::all_of(name.begin() + 1, name.end(), is_digit))
        throw InputError("not-a-square",
                         "{'text'} is not a square: squares run from a1 to j10 and are joined by commas",
                         {{"text", text}});
    const Point point{name[0] - 'a', parse_int(std::string_view(name).substr(1)).value_or(0) - 1};
    if (!on_board(point))
        throw InputError("square-off-board", "{'text'} is off the board, which runs from a1 to j10", {{"text", text}});
    return square_at(point);
}

Turn parse_turn(const Position& position, std::string_view text) {
    if (text.size() > max_move_length)
        throw InputError("move-too-long", "a move has at most {max} characters", {{"max", max_move_length}});
    if (lower_case(trim(text)) == "pass")
        throw InputError("pass-written", "nobody may pass by choice, and a skipped turn is not written");
    const std::size_t slash = text.find('/');
    std::vector<Point> points;
    for_each_square(parse_squares(text.substr(0, slash)), [&](Square square) { points.push_back(point_of(square)); });
    const Move move = legal_or_throw(position, check_placement(position, points));
    const Bitboard named = slash == std::string_view::npos ? 0 : parse_squares(text.substr(slash + 1));
    return legal_or_throw(position, check_turn(position, move, named));
}

void play_moves(Round& round, std::string_view list) {
    std::string reason;
    std::size_t furthest = 0;
    for (const Spacing spacing : {Spacing::parts, Spacing::joins_narrow}) {
        Round played = round;
        ListProgress progress;
        try {
            play_spaced(played, list, spacing, progress);
            // Words such as "move" are passed over, so a placeholder like MOVES would count as an empty list.
            if (played.turns().size() == round.turns().size() && !trim(list).empty()) {
                progress.move = trim(list);
                refuse_as_no_move();
            }
            round = std::move(played);
            return;
        } catch (const InputError& error) {
            if (!reason.empty() && progress.bytes <= furthest) break;
            reason = "move " + std::to_string(played.turns().size() - round.turns().size() + 1) + ", " +
                     quote(progress.move) + ": " + error.what();
            furthest = progress.bytes;
        }
    }
    throw InputError(reason);
}

}  // namespace cathedral
