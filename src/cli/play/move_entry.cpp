#include "cli/play/move_entry.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "cli/terminal/piece_turns.hpp"
#include "notation/moves.hpp"
#include "text/reasons.hpp"

namespace cathedral::cli {

namespace {

using Words = std::vector<std::string_view>;

std::string joined_by_commas(std::string_view squares) {
    std::string spaced(squares);
    std::replace(spaced.begin(), spaced.end(), ',', ' ');
    std::string joined;
    for (const std::string_view word : split_words(spaced)) joined += (joined.empty() ? "" : ",") + std::string(word);
    return joined;
}

std::variant<Move, Refusal> place(const Position& position, Figure figure, Point handle) {
    for (Point& point : figure) point = {point.column + handle.column, point.row + handle.row};
    return check_placement(position, figure);
}

// The turn may be left out when only one fits there.
Move read_named_move(const Position& position, Kind kind, const Words& words) {
    const std::string name(name_of(kind));
    if (words.size() < 2 || words.size() > 3)
        throw InputError("write the piece, its turn and a square, such as `" + name + " 1 e5`");
    std::vector<Figure> turns = turns_of(kind, position.mover());
    const Point handle = point_of(parse_square(words.back()));
    if (words.size() == 3) {
        const int number = parse_int(words[1]).value_or(0);
        if (number < 1 || number > static_cast<int>(turns.size()))
            throw InputError("the " + name + " has no turn " + quote(words[1]) + "; type `" + name + "` to see them");
        turns = {turns[number - 1]};
    }
    std::vector<Move> legal;
    std::string choices;
    for (const Figure& figure : turns) {
        const auto checked = place(position, figure, handle);
        if (const Move* move = std::get_if<Move>(&checked)) {
            legal.push_back(*move);
            choices += (choices.empty() ? "`" : " or `") + short_form(*move, position.mover()) + "`";
        }
    }
    if (legal.empty()) throw InputError(explain(position, std::get<Refusal>(place(position, turns.front(), handle))));
    if (legal.size() > 1) throw InputError("say which turn: " + choices);
    return legal.front();
}

}  // namespace

std::optional<Kind> find_kind(std::string_view start_of_name) {
    if (start_of_name.empty()) return std::nullopt;
    std::optional<Kind> found;
    for (int index = 0; index < kind_count; ++index) {
        const auto kind = static_cast<Kind>(index);
        if (!name_of(kind).starts_with(start_of_name)) continue;
        if (found)
            throw InputError(quote(start_of_name) + " could be the " + std::string(name_of(*found)) + " or the " +
                             std::string(name_of(kind)));
        found = kind;
    }
    return found;
}

Turn read_turn(const Position& position, std::string_view text) {
    const std::size_t slash = text.find('/');
    const std::string_view placement = text.substr(0, slash);
    const Words words = split_words(placement);
    const std::optional<Kind> kind = words.empty() ? std::nullopt : find_kind(words.front());
    std::string notation = kind ? to_string(read_named_move(position, *kind, words)) : joined_by_commas(placement);
    if (slash != std::string_view::npos) notation += "/" + joined_by_commas(text.substr(slash + 1));
    return parse_turn(position, notation);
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

}  // namespace cathedral::cli
