#include "notation/state.hpp"

#include "notation/moves.hpp"
#include "notation/position_string.hpp"

namespace cathedral {

namespace {

// Written by hand to keep this library free of dependencies. Every string is our own and needs no escaping.
std::string json_string(std::string_view text) { return '"' + std::string(text) + '"'; }

std::string json_field(std::string_view name, const std::string& value) { return json_string(name) + ":" + value; }

std::string json_bool(bool value) { return value ? "true" : "false"; }

std::string json_colour(std::optional<Colour> colour) { return colour ? json_string(name_of(*colour)) : "null"; }

template <class Items, class Write>
std::string joined(const Items& items, Write write) {
    std::string text;
    for (const auto& item : items) text += (text.empty() ? "" : ",") + write(item);
    return text;
}

template <class Write>
std::string by_colour(Write write) {
    return "{" + joined(both_colours, [&](Colour colour) { return json_field(name_of(colour), write(colour)); }) + "}";
}

std::string json_object(const std::vector<std::string>& fields) {
    return "{" + joined(fields, [](const std::string& field) { return field; }) + "}";
}

std::string json_supply(Supply supply) {
    const auto write = [&](Kind kind) { return json_field(name_of(kind), std::to_string(supply.copies(kind))); };
    return "{" + joined(building_kinds, write) + "}";
}

char mark_on(const Position& position, Square square) {
    if (contains(position.buildings(dark), square)) return 'D';
    if (contains(position.buildings(light), square)) return 'L';
    if (contains(position.cathedral(), square)) return 'C';
    if (contains(position.territory(dark), square)) return 'd';
    return contains(position.territory(light), square) ? 'l' : '.';
}

}  // namespace

std::vector<std::string> board_rows(const Position& position) {
    std::vector<std::string> rows(board_size);
    for_each_square(all_squares,
                    [&](Square square) { rows[board_size - 1 - point_of(square).row] += mark_on(position, square); });
    return rows;
}

std::string to_state_json(const Position& position) {
    const auto json_piece = [&](const Piece& piece) {
        return json_object({json_field("kind", json_string(name_of(piece.move.kind()))),
                            json_field("owner", json_colour(piece.owner)),
                            json_field("squares", json_string(to_string(piece.move))),
                            json_field("spared", json_bool(contains(position.spared(), piece.move.anchor())))});
    };
    return json_object({
        json_field("board", "[" + joined(board_rows(position), json_string) + "]"),
        json_field("to_move", json_colour(position.to_move())),
        json_field("score", by_colour([&](Colour colour) { return std::to_string(position.score(colour)); })),
        json_field("supply", by_colour([&](Colour colour) { return json_supply(position.supply(colour)); })),
        json_field("pieces", "[" + joined(position.pieces(), json_piece) + "]"),
        json_field("cathedral_due", json_bool(position.cathedral_due())),
        json_field("rules", json_string(to_string(position.rules()))),
        json_field("position", json_string(to_position_string(position))),
    });
}

}  // namespace cathedral
