#include "notation/move_entry.hpp"

#include <algorithm>
#include <cassert>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "notation/piece_turns.hpp"
#include "text/reasons.hpp"

namespace cathedral {

namespace {

using Words = std::span<const Word>;

bool starts_with(Words words, Word::Type type) { return !words.empty() && words.front().type == type; }

bool is_lone_square(const Word& word) { return word.type == Word::Type::squares && word.value == 1; }

std::string joined(Words words) {
    std::string squares;
    for (const Word& word : words) squares.append(squares.empty() ? "" : ",") += word.plain;
    return squares;
}

bool is_shaped_like(std::string_view squares, Kind kind) {
    const std::optional<Move> move = move_on(squares);
    return move && move->kind() == kind;
}

// How many of the words, which start with squares, belong to the same move.
std::size_t words_of_squares(Words words, Spacing spacing, const WrittenMove& move) {
    const auto run_of = [&](const auto& belongs) {
        return static_cast<std::size_t>(std::find_if_not(words.begin() + 1, words.end(), belongs) - words.begin());
    };
    const std::size_t all = run_of([](const Word& word) { return word.type == Word::Type::squares; });
    if (spacing == Spacing::one_move) return all;
    const Gap widest = spacing == Spacing::joins_cells ? Gap::cell : Gap::narrow;
    const std::size_t close = run_of([&](const Word& word) { return is_lone_square(word) && word.gap <= widest; });
    const bool spares = words.front().plain.find('/') != std::string::npos;
    const std::size_t usual = is_lone_square(words.front()) || spares ? close : 1;
    if (!move.kind) return spacing == Spacing::parts ? 1 : usual;
    for (std::size_t count = 1; count <= std::min<std::size_t>(all, largest_piece_size); ++count) {
        if (!is_shaped_like(joined(words.first(count)), *move.kind)) continue;
        // One square more could be the next move, or a sign that the wrong piece is named.
        const bool goes_on = count < close && (spacing != Spacing::parts || move_on(joined(words.first(count + 1))));
        return goes_on ? close : count;
    }
    return move.turn && spacing == Spacing::parts ? 1 : usual;
}

// Whether the piece that comes next names the squares before it.
bool has_piece_behind(Words words, const WrittenMove& move) {
    if (!starts_with(words, Word::Type::piece)) return false;
    if (move.kind) return false;
    const auto is_in_move = [](const Word& word) {
        return word.type == Word::Type::piece || word.type == Word::Type::squares;
    };
    const auto next = std::find_if(words.begin() + 1, words.end(), is_in_move);
    const bool agrees = is_shaped_like(move.squares, static_cast<Kind>(words.front().value));
    if (next == words.end() || next->type == Word::Type::piece) return true;
    const bool ends_in_piece = std::find_if(words.rbegin(), words.rend(), is_in_move)->type == Word::Type::piece;
    const bool is_last_of_entry = words[1].type == Word::Type::number && words[1].is_closed;
    return words.front().is_closed || is_last_of_entry || (agrees && ends_in_piece);
}

bool has_colour_behind(Words words, const WrittenMove& move) {
    if (!starts_with(words, Word::Type::colour) || move.colour) return false;
    const auto is_aside = [](const Word& word) {
        return word.type == Word::Type::remark || word.type == Word::Type::piece;
    };
    return words.front().is_closed || std::all_of(words.begin() + 1, words.end(), is_aside);
}

std::variant<Move, Refusal> place(const Position& position, Figure figure, Point handle) {
    for (Point& point : figure) point = {point.column + handle.column, point.row + handle.row};
    return check_placement(position, figure);
}

// The turn may be left out when only one fits there.
Move move_by_handle(const Position& position, Kind kind, std::optional<int> turn, Point handle) {
    std::vector<Figure> turns = turns_of(kind, position.mover());
    if (turn && (*turn < 1 || *turn > static_cast<int>(turns.size())))
        throw InputError("no-such-turn",
                         turns.size() > 1 ? "the {kind} has no turn '{turn}'; it has 1 to {count}"
                                          : "the {kind} has no turn '{turn}'; it has only {count}",
                         {{"kind", name_of(kind)}, {"turn", *turn}, {"count", turns.size()}});
    if (turn) turns = {turns[*turn - 1]};
    std::vector<Move> legal;
    std::string moves;
    std::string choices;
    for (const Figure& figure : turns) {
        const auto checked = place(position, figure, handle);
        if (const Move* move = std::get_if<Move>(&checked)) {
            legal.push_back(*move);
            moves.append(moves.empty() ? "" : ", ") += short_form(*move, position.mover());
            choices += (choices.empty() ? "`" : " or `") + short_form(*move, position.mover()) + "`";
        }
    }
    if (legal.empty())
        throw InputError(problem_of(position, std::get<Refusal>(place(position, turns.front(), handle))));
    if (legal.size() > 1) throw InputError("which-turn", "say which turn: " + choices, {{"names", moves}});
    return legal.front();
}

std::string with_article(Kind kind) {
    const std::string name(name_of(kind));
    return (name.front() == 'a' || name.front() == 'i' ? "an " : "a ") + name;
}

}  // namespace

void take_move(Words& words, Spacing spacing, WrittenMove& move) {
    assert(starts_with(words, Word::Type::piece) || starts_with(words, Word::Type::squares));
    const auto take = [&](std::size_t count) {
        for (const Word& word : words.first(count)) move.text.append(move.text.empty() ? "" : " ") += word.text;
        words = words.subspan(count);
    };
    const auto take_piece = [&] {
        move.kind = static_cast<Kind>(words.front().value);
        take(1);
    };
    const auto take_colour = [&] {
        move.colour = static_cast<Colour>(words.front().value);
        take(1);
    };
    if (starts_with(words, Word::Type::piece)) {
        take_piece();
        if (starts_with(words, Word::Type::colour) && !move.colour) take_colour();
        if (starts_with(words, Word::Type::number) && !words.front().is_closed) {
            move.turn = words.front().value;
            take(1);
        }
        if (!starts_with(words, Word::Type::squares)) return;
    }
    const std::size_t count = words_of_squares(words, spacing, move);
    move.squares += joined(words.first(count));
    take(count);
    if (spacing != Spacing::parts && starts_with(words, Word::Type::squares) && words.front().gap == Gap::narrow)
        throw InputError("mixed-spacing",
                         "a space can't both join squares and part moves; put a semicolon between two moves");
    if (has_colour_behind(words, move)) take_colour();
    if (has_piece_behind(words, move)) {
        move.allows_handle = false;
        take_piece();
    }
    if (has_colour_behind(words, move)) take_colour();
}

std::optional<Move> move_on(std::string_view squares) {
    Bitboard covered = 0;
    squares = squares.substr(0, squares.find('/'));
    for (const std::string_view name : split(squares.substr(0, squares.find_last_not_of(',') + 1), ',')) {
        const int row = name.empty() ? 0 : parse_int(name.substr(1)).value_or(0);
        if (row < 1 || !on_board({name.front() - 'a', row - 1})) return std::nullopt;
        covered |= bit(square_at({name.front() - 'a', row - 1}));
    }
    return Move::covering(covered);
}

Turn read_turn(const Position& position, const WrittenMove& move) {
    if (move.colour) require_mover(position, *move.colour);
    if (!move.kind) return parse_turn(position, move.squares);
    const std::string name(name_of(*move.kind));
    if (move.squares.empty())
        throw InputError("squares-missing",
                         "write the piece's squares, or its turn and one square, such as `{kind} 1 e5`",
                         {{"kind", name}});
    const std::string built = move.squares.substr(0, move.squares.find('/'));
    if (move.allows_handle && built.find(',') == std::string::npos) {
        const Move placed = move_by_handle(position, *move.kind, move.turn, point_of(parse_square(built)));
        return parse_turn(position, to_string(placed) + move.squares.substr(built.size()));
    }
    if (const std::optional<Move> shaped = move_on(built);
        shaped && shaped->kind() != move.kind && !built.ends_with(','))
        throw InputError(
            "wrong-piece",
            "it names " + with_article(*move.kind) + ", and its squares are " + with_article(shaped->kind()),
            {{"kind", name}, {"other_kind", name_of(shaped->kind())}});
    return parse_turn(position, move.squares);
}

Turn read_turn(const Position& position, std::string_view text) {
    const bool is_usual = text.find_first_not_of("abcdefghij0123456789,/") == std::string_view::npos &&
                          (text.size() <= 3 || text.find(',') <= 3);
    if (is_usual || text.size() > max_move_length) return parse_turn(position, text);
    std::string_view rest = text;
    std::vector<Word> all = take_words(rest, {.spacing = Spacing::one_move});
    // Here `b 1 e5` is a bridge, and `to 1 e5` a tower.
    const std::string_view first = trim(text).substr(0, trim(text).find_first_of(" \t"));
    if (const auto kind = first.size() < 3 ? find_kind(lower_case(first)) : std::nullopt) {
        rest = trim(text).substr(first.size());
        all = take_words(rest, {.spacing = Spacing::one_move});
        all.insert(all.begin(), {.type = Word::Type::piece, .text = first, .value = index_of(*kind)});
    }
    Words words = all;
    WrittenMove move;
    if (starts_with(words, Word::Type::colour)) {
        move.colour = static_cast<Colour>(words.front().value);
        words = words.subspan(1);
    }
    if (starts_with(words, Word::Type::piece) || starts_with(words, Word::Type::squares))
        take_move(words, Spacing::one_move, move);
    if (words.empty()) return read_turn(position, move);
    parse_turn(position, words.front().text);
    throw InputError("several-moves", "write one move at a time");
}

void require_mover(const Position& position, Colour colour) {
    if (position.to_move() == opponent(colour))
        throw InputError("out-of-turn", "it is {Opponent}'s turn, not {Colour}'s",
                         {{"opponent", name_of(opponent(colour))}, {"colour", name_of(colour)}});
}

std::optional<Kind> find_kind(std::string_view start_of_name) {
    if (start_of_name.empty()) return std::nullopt;
    std::optional<Kind> found;
    for (int index = 0; index < kind_count; ++index) {
        const auto kind = static_cast<Kind>(index);
        if (!name_of(kind).starts_with(start_of_name)) continue;
        if (found)
            throw InputError("ambiguous-piece", "{'text'} could be the {kind} or the {other_kind}",
                             {{"text", start_of_name}, {"kind", name_of(*found)}, {"other_kind", name_of(kind)}});
        found = kind;
    }
    return found;
}

std::string short_form(Move move, Colour colour) {
    const std::vector<Figure> turns = turns_of(move.kind(), colour);
    Point handle = point_of(move.anchor());
    for_each_square(move.squares(), [&](Square square) {
        if (point_of(square).row > handle.row) handle = point_of(square);
    });
    const auto covers = [&](Point offset) {
        const Point point{handle.column + offset.column, handle.row + offset.row};
        return on_board(point) && contains(move.squares(), square_at(point));
    };
    const auto turn = std::find_if(turns.begin(), turns.end(), [&](const Figure& figure) {
        return std::all_of(figure.begin(), figure.end(), covers);
    });
    const std::string number = turns.size() > 1 ? std::to_string(turn - turns.begin() + 1) + " " : "";
    return std::string(name_of(move.kind())) + " " + number + square_name(square_at(handle));
}

}  // namespace cathedral
