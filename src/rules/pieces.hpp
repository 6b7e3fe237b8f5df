// The players, the kinds of piece, and every way that a piece can be turned.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "rules/bitboard.hpp"

namespace cathedral {

// Unscoped, because a colour is the index of nearly every array.
enum Colour : std::uint8_t { dark, light };

inline constexpr std::array<Colour, 2> both_colours{dark, light};

constexpr Colour opponent(Colour colour) { return colour == dark ? light : dark; }

constexpr std::string_view name_of(Colour colour) { return colour == dark ? "dark" : "light"; }

// Largest first. A player has two each of the last three buildings.
enum class Kind : std::uint8_t {
    academy,
    tower,
    castle,
    infirmary,
    abbey,
    manor,
    square,
    bridge,
    inn,
    stable,
    tavern,
    cathedral
};

inline constexpr int building_kind_count = 11;
inline constexpr int kind_count = 12;
inline constexpr int buildings_per_player = 14;
inline constexpr int squares_per_player = 47;
inline constexpr int largest_piece_size = 6;

constexpr int index_of(Kind kind) { return static_cast<int>(kind); }

inline constexpr std::array<Kind, building_kind_count> building_kinds{
    Kind::academy, Kind::tower,  Kind::castle, Kind::infirmary, Kind::abbey, Kind::manor,
    Kind::square,  Kind::bridge, Kind::inn,    Kind::stable,    Kind::tavern};

struct KindInfo {
    std::string_view name;
    std::string_view picture;  // Dark's piece, top row first. Light's is its mirror image.
    int size;
    int copies;
};

inline constexpr std::array<KindInfo, kind_count> kind_table{{
    {"academy", ".##/##./.#.", 5, 1},
    {"tower", "##./.##/..#", 5, 1},
    {"castle", "###/#.#", 5, 1},
    {"infirmary", ".#./###/.#.", 5, 1},
    {"abbey", "##./.##", 4, 1},
    {"manor", "###/.#.", 4, 1},
    {"square", "##/##", 4, 1},
    {"bridge", "###", 3, 1},
    {"inn", "##/.#", 3, 2},
    {"stable", "##", 2, 2},
    {"tavern", "#", 1, 2},
    {"cathedral", ".#./###/.#./.#.", 6, 1},
}};

constexpr std::string_view name_of(Kind kind) { return kind_table[index_of(kind)].name; }

constexpr int size_of(Kind kind) { return kind_table[index_of(kind)].size; }

constexpr int copies_of(Kind kind) { return kind_table[index_of(kind)].copies; }

constexpr bool is_handed(Kind kind) { return kind == Kind::academy || kind == Kind::abbey; }

// A piece's squares around (0, 0), after so many clockwise quarter turns. The first size_of(kind) points count.
constexpr std::array<Point, largest_piece_size> outline_of(Kind kind, Colour colour, int quarter_turns) {
    std::array<Point, largest_piece_size> points{};
    const int direction = colour == light && is_handed(kind) ? -1 : 1;
    Point at{-1, 1};
    int found = 0;
    for (const char mark : kind_table[index_of(kind)].picture) {
        if (mark == '#') points[found++] = {at.column * direction, at.row};
        at = mark == '/' ? Point{-1, at.row - 1} : Point{at.column + 1, at.row};
    }
    for (int turn = 0; turn < (quarter_turns & 3); ++turn)
        for (Point& point : points) point = {point.row, -point.column};
    return points;
}

// One piece turned one way. It is placed by its lowest square, the anchor.
struct Shape {
    Bitboard mask = 0;  // with the anchor on bit 0
    std::array<std::uint8_t, largest_piece_size> offsets{};
    Kind kind = Kind::tavern;
    std::uint8_t size = 0;
    std::uint8_t quarter_turns = 0;
    std::array<bool, 2> owned_by{};
};

inline constexpr int shape_count = 39;

namespace detail {

constexpr Shape make_shape(Kind kind, Colour colour, int quarter_turns) {
    Shape shape;
    shape.kind = kind;
    shape.size = static_cast<std::uint8_t>(size_of(kind));
    shape.quarter_turns = static_cast<std::uint8_t>(quarter_turns);
    const auto points = outline_of(kind, colour, quarter_turns);
    for (int i = 0; i < shape.size; ++i) shape.mask |= bit(square_at({points[i].column + 4, points[i].row + 4}));
    shape.mask >>= lowest(shape.mask);
    int found = 0;
    for_each_square(shape.mask, [&](Square square) { shape.offsets[found++] = static_cast<std::uint8_t>(square); });
    return shape;
}

constexpr std::array<Shape, shape_count> make_shapes() {
    std::array<Shape, shape_count> table{};
    int used = 0;
    for (int kind = 0; kind < kind_count; ++kind) {
        for (const Colour colour : both_colours) {
            for (int turns = 0; turns < 4; ++turns) {
                const Shape shape = make_shape(static_cast<Kind>(kind), colour, turns);
                int at = 0;
                while (at < used && table[at].mask != shape.mask) ++at;
                if (at == used) table[used++] = shape;
                table[at].owned_by[colour] = true;
            }
        }
    }
    return table;
}

}  // namespace detail

// In the order of Kind, so the largest buildings come first and the cathedral last.
inline constexpr std::array<Shape, shape_count> shapes = detail::make_shapes();

inline constexpr int first_cathedral_shape = shape_count - 4;
static_assert(shapes[first_cathedral_shape].kind == Kind::cathedral);
static_assert(shapes[first_cathedral_shape - 1].kind == Kind::tavern);

}  // namespace cathedral
