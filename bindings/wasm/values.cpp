#include "wasm/values.hpp"

#include "base/input_error.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "rules/outcome.hpp"
#include "rules/stock.hpp"
#include "text/reasons.hpp"

namespace cathedral::wasm {

namespace {

val supply_value(const Position& position, Colour colour) {
    return list_of(stocks_of(position, colour), [](const Stock& stock) {
        return object({{"kind", text(name_of(stock.kind))}, {"copies", val(stock.copies)}, {"fits", val(stock.fits)}});
    });
}

}  // namespace

val object(std::initializer_list<std::pair<const char*, val>> fields) {
    val result = val::object();
    for (const auto& [name, value] : fields) result.set(name, value);
    return result;
}

val text(std::string_view characters) { return val(std::string(characters)); }

val colour_or_null(std::optional<Colour> colour) { return colour ? text(name_of(*colour)) : val::null(); }

val cell(Point point) { return object({{"x", val(point.column)}, {"y", val(board_size - 1 - point.row)}}); }

val cells(Bitboard squares) {
    val list = val::array();
    for_each_square(squares, [&](Square square) { append(list, cell(point_of(square))); });
    return list;
}

val placement_value(const Turn& turn) {
    return object({{"kind", text(name_of(turn.move.kind()))},
                   {"move", text(to_string(turn))},
                   {"cells", cells(turn.move.squares())}});
}

val piece_value(const Piece& piece) {
    val value = placement_value({piece.move});
    value.set("owner", text(piece.owner ? name_of(*piece.owner) : "neutral"));
    return value;
}

val area_value(const Position& position, const Area& area) {
    std::vector<Piece> foreign = position.pieces();
    std::erase_if(foreign, [&](const Piece& piece) { return !contains(area.foreign, piece.move.anchor()); });
    return object({{"verdict", text(code_of(area.verdict))},
                   {"colour", colour_or_null(position.mover())},
                   {"cells", cells(area.squares)},
                   {"size", val(count(area.squares | (area.verdict == Verdict::captured ? area.foreign : 0)))},
                   {"foreign", list_of(foreign, piece_value)}});
}

val position_value(const Position& position) {
    const val key =
        object({{"rules", text(to_string(position.rules()))}, {"text", text(to_position_string(position))}});
    return object({{"key", key},
                   {"toMove", colour_or_null(position.to_move())},
                   {"cathedralDue", val(position.cathedral_due())},
                   {"declaredCaptures", val(position.rules().captures == Captures::declared)},
                   {"headStartLeft", val(position.is_over() ? 0 : position.head_start_left(position.mover()))},
                   {"inHeadStart", val(position.in_head_start())},
                   {"settled", val(position.is_settled())},
                   {"pieces", list_of(position.pieces(), piece_value)},
                   {"spared", cells(position.spared())},
                   {"territory", by_colour([&](Colour colour) { return cells(position.territory(colour)); })},
                   {"supply", by_colour([&](Colour colour) { return supply_value(position, colour); })},
                   {"score", by_colour([&](Colour colour) { return position.score(colour); })}});
}

Position position_from(const val& key) {
    return parse_position(parse_rules(key["rules"].as<std::string>()), key["text"].as<std::string>());
}

val problem_value(const Problem& problem) {
    val arguments = val::object();
    for (const auto& [name, value] : problem.arguments()) {
        if (const auto* number = std::get_if<std::int64_t>(&value))
            arguments.set(text(name), static_cast<double>(*number));
        else if (const auto* characters = std::get_if<std::string>(&value))
            arguments.set(text(name), text(*characters));
        else
            arguments.set(text(name), problem_value(*std::get<std::shared_ptr<const Problem>>(value)));
    }
    return object({{"code", text(problem.code())}, {"arguments", arguments}});
}

val failure(const std::exception& error) {
    if (const auto* refused = dynamic_cast<const InputError*>(&error))
        return object({{"problem", problem_value(refused->problem())}});
    // A bug, or no memory.
    return object({{"problem", problem_value(Problem("unexpected", "{detail}", {{"detail", error.what()}}))}});
}

val outcome_value(const Position& position, const Turn& turn) {
    const Outcome outcome = outcome_of(position, turn);
    const Piece built{turn.move, position.cathedral_due() ? std::nullopt : position.to_move()};
    return object({{"mover", text(name_of(outcome.mover))},
                   {"turn", text(to_string(turn))},
                   {"built", piece_value(built)},
                   {"gained", cells(outcome.gained)},
                   {"captured", list_of(outcome.captured, piece_value)},
                   {"areas", list_of(outcome.areas, [&](const Area& area) { return area_value(position, area); })},
                   {"buildsAgain", val(outcome.builds_again)},
                   {"skipped", colour_or_null(outcome.skipped)}});
}

}  // namespace cathedral::wasm
