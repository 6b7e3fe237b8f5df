#include "values.hpp"

#include <algorithm>
#include <cmath>

#include "base/input_error.hpp"
#include "notation/move_entry.hpp"
#include "notation/moves.hpp"
#include "rules/legality.hpp"
#include "text/reasons.hpp"

namespace cathedral::python {

Turn legal_turn(const Position& position, const GivenMove& move) {
    if (move.turn == nullptr) return read_turn(position, move.text);
    const auto checked = check_turn(position, move.turn->move, move.turn->spared);
    if (const auto* refusal = std::get_if<Refusal>(&checked)) throw InputError(problem_of(position, *refusal));
    return std::get<Turn>(checked);
}

std::int64_t in_range(std::string_view name, std::int64_t value, std::int64_t least, std::int64_t most) {
    if (value < least || value > most)
        throw InputError("out-of-range", "{name} must be from {min} to {max}, not {value}",
                         {{"name", name}, {"min", least}, {"max", most}, {"value", value}});
    return value;
}

int int_in_range(std::string_view name, std::int64_t value, int least, int most) {
    return static_cast<int>(in_range(name, value, least, most));
}

std::chrono::milliseconds duration_of(double seconds) {
    constexpr double decade = 10 * 365 * 24 * 60 * 60;  // for infinity, which no clock can hold
    if (std::isnan(seconds) || seconds < 0) throw InputError("seconds must be 0 or more");
    return std::chrono::milliseconds(std::llround(1000 * std::min(seconds, decade)));
}

Symmetry symmetry_of(std::int64_t index) { return Symmetry(int_in_range("symmetry", index, 0, Symmetry::count - 1)); }

std::vector<std::string> names_of(Bitboard squares) {
    std::vector<std::string> names;
    for_each_square(squares, [&](Square square) { names.push_back(square_name(square)); });
    return names;
}

nb::str lenient_str(std::string_view text) {
    PyObject* decoded = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace");
    if (decoded == nullptr) throw nb::python_error();
    return nb::steal<nb::str>(decoded);
}

}  // namespace cathedral::python
