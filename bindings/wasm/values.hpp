// The core's values as plain JavaScript ones. web/src/core/types.ts declares the same shapes.
#pragma once

#include <emscripten/val.h>

#include <exception>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/problem.hpp"
#include "rules/position.hpp"

namespace cathedral::wasm {

using emscripten::val;

val object(std::initializer_list<std::pair<const char*, val>> fields);
val text(std::string_view characters);
val colour_or_null(std::optional<Colour> colour);

// {x, y}, with y counted from the top as the screen does.
val cell(Point point);
val cells(Bitboard squares);

val placement_value(const Turn& turn);
val piece_value(const Piece& piece);

// One of the mover's areas. The position is the one before the turn.
val area_value(const Position& position, const Area& area);

val position_value(const Position& position);

// The way back, from the `key` of a position_value: the rules and a position string.
Position position_from(const val& key);

// What a legal turn does and why.
val outcome_value(const Position& position, const Turn& turn);

// {code, arguments}, which the page words.
val problem_value(const Problem& problem);
val failure(const std::exception& error);

inline void append(val& list, const val& item) { list.call<void>("push", item); }

template <class Items, class Convert>
val list_of(const Items& items, Convert convert) {
    val list = val::array();
    for (const auto& item : items) append(list, convert(item));
    return list;
}

template <class Convert>
val by_colour(Convert convert) {
    return object({{"dark", val(convert(dark))}, {"light", val(convert(light))}});
}

// {value} or {problem}: a C++ exception would reach JavaScript as a bare address.
template <class Compute>
val attempt(Compute compute) {
    try {
        return object({{"value", compute()}});
    } catch (const std::exception& error) {
        return failure(error);
    }
}

}  // namespace cathedral::wasm
