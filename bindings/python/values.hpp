// Python's values as the core's, checked on the way in. What is refused throws InputError.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>
#include <nanobind/typing.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "module.hpp"
#include "rules/position.hpp"
#include "rules/symmetry.hpp"

namespace cathedral::python {

using nb::literals::operator""_a;  // NOLINT(misc-unused-using-decls)

inline constexpr int max_threads = 256;

using AnyTuple = nb::typed<nb::tuple, nb::any, nb::ellipsis>;
using Fields = nb::typed<nb::dict, nb::str, nb::any>;

// A Move or its text. Nothing is checked until it meets a position.
struct GivenMove {
    const Turn* turn = nullptr;
    std::string_view text;
};

// What Position.legal_moves returns.
struct Moves {
    explicit Moves(const Position& position) : placements(position.legal_moves()) {}

    Placements placements;
};

// A Move's spared squares may be only one of each piece, until this has checked it.
Turn legal_turn(const Position& position, const GivenMove& move);

std::int64_t in_range(std::string_view name, std::int64_t value, std::int64_t least, std::int64_t most);
int int_in_range(std::string_view name, std::int64_t value, int least, int most);
std::chrono::milliseconds duration_of(double seconds);
Symmetry symmetry_of(std::int64_t index);

std::vector<std::string> names_of(Bitboard squares);

// Bytes that aren't UTF-8 become U+FFFD.
nb::str lenient_str(std::string_view text);

}  // namespace cathedral::python

namespace nanobind::detail {

// NOLINTBEGIN: nanobind chooses these names.
// Only on the way out. An argument is taken as text, so that a bad one gets its reason.
template <>
struct type_caster<cathedral::Colour> {
    NB_TYPE_CASTER(cathedral::Colour, const_name("typing.Literal['dark', 'light']"))

    static handle from_cpp(cathedral::Colour colour, rv_policy, cleanup_list*) noexcept {
        static PyObject* const names[]{PyUnicode_InternFromString("dark"), PyUnicode_InternFromString("light")};
        return handle(names[colour]).inc_ref();
    }
};

template <>
struct type_caster<cathedral::python::GivenMove> {
    NB_TYPE_CASTER(cathedral::python::GivenMove, const_name<cathedral::Turn>() + const_name(" | str"))

    bool from_python(handle source, std::uint32_t, cleanup_list*) noexcept {
        return !source.is_none() && (try_cast(source, value.turn, false) || try_cast(source, value.text, false));
    }
};

// NOLINTEND

}  // namespace nanobind::detail
