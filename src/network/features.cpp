#include "network/features.hpp"

#include <algorithm>
#include <cassert>

#include "network/lanes.hpp"

namespace cathedral::network {

namespace {

using Planes = std::array<Bitboard, 8>;
using Coverage = std::array<Bitboard, building_kind_count>;

static_assert(std::endian::native == std::endian::little);

// Turns [plane][table] into [square % 8][table], with a byte for each square, by transposing each 8 x 8 block of bits.
void transpose(std::array<Planes, 8>& planes) {
    constexpr int parts = sizeof(Planes) / vector_bytes;
    auto* vectors = reinterpret_cast<Lanes*>(planes.data());
    for (int part = 0; part < parts; ++part) {
        const auto swap_bits = [&](int distance, std::uint16_t mask) {
#pragma GCC unroll 8
            for (int plane = 0; plane < 8; ++plane) {
                if ((plane & distance) != 0) continue;
                Lanes& low = vectors[plane * parts + part];
                Lanes& high = vectors[(plane + distance) * parts + part];
                const Lanes difference = (low >> distance ^ high) & mask;
                high ^= difference;
                low ^= difference << distance;
            }
        };
        swap_bits(4, 0x0f0f);
        swap_bits(2, 0x3333);
        swap_bits(1, 0x5555);
    }
}

Planes neighbours_in(Bitboard set) {
    return {set << (row_stride + 1), set << row_stride, set << (row_stride - 1), set << 1, set >> 1,
            set >> (row_stride - 1), set >> row_stride, set >> (row_stride + 1)};
}

void add_number(Planes& planes, int first_plane, unsigned number, Bitboard squares) {
    for (int digit = 0; digit < 3; ++digit) planes[first_plane + digit] |= ((number >> digit) & 1) != 0 ? squares : 0;
}

Planes reach_planes(const Position& position, Colour colour, const Coverage& coverage) {
    const auto by = [&](Kind kind) { return position.supply(colour).has(kind) ? coverage[index_of(kind)] : 0; };
    return {by(Kind::academy),
            by(Kind::tower),
            by(Kind::castle),
            by(Kind::infirmary),
            by(Kind::abbey) | by(Kind::manor) | by(Kind::square),
            by(Kind::bridge) | by(Kind::inn),
            by(Kind::stable),
            position.territory(colour)};
}

// For each player: the steps from the nearest building, and whether a chain to the city wall lies beside the square.
Planes distance_planes(const Position& position) {
    Planes planes{};
    const Bitboard open = position.open_ground();
    for (const int side : {0, 1}) {
        const Bitboard own = position.buildings(side == 0 ? position.mover() : opponent(position.mover()));
        Bitboard reached = own;
        for (unsigned steps = 1; steps < 8; ++steps) {
            const Bitboard fresh = grow_by_sides(reached) & open & ~reached;
            add_number(planes, 4 * side, steps, fresh);
            reached |= fresh;
        }
        planes[4 * side + 3] = grow_by_sides(flood_by_sides(own & edge_squares, own));
    }
    return planes;
}

// That player's areas that are one step from a claim, with at most two foreign pieces.
Bitboard thinly_held(const Position& position, Colour colour) {
    const City city = position.city_for(colour);
    Bitboard held = 0;
    for (Bitboard rest = position.open_ground(); rest != 0;) {
        const Bitboard area = flood(lowest_bit(rest), all_squares & ~city.own);
        held |= count(area & city.foreign_anchors) <= 2 ? area : 0;
        rest &= ~area;
    }
    return held;
}

Planes region_planes(const Position& position) {
    constexpr std::array size_steps{2, 3, 4, 6, 10, 17, 31};
    const Colour mover = position.mover();
    const auto beside_lone = [&](Colour colour) {
        return grow(lone_buildings(position, colour, position.buildings(colour) | position.cathedral()));
    };
    Planes planes{0,
                  0,
                  0,
                  beside_lone(mover),
                  beside_lone(opponent(mover)),
                  grow(position.cathedral()),
                  thinly_held(position, mover),
                  thinly_held(position, opponent(mover))};
    const Bitboard vacant = position.vacant();
    Bitboard rest = vacant & (vacant << 1 | vacant >> 1 | vacant << row_stride | vacant >> row_stride);
    while (rest != 0) {
        const Bitboard region = flood_by_sides(lowest_bit(rest), rest);
        unsigned size_class = 0;
        for (const int step : size_steps) size_class += count(region) >= step ? 1 : 0;
        add_number(planes, 0, size_class, region);
        rest &= ~region;
    }
    return planes;
}

// Gives each feature its own range of rows.
class GlobalWriter {
public:
    explicit GlobalWriter(std::array<std::uint16_t, global_feature_count>& rows) : rows_(rows) {}

    void add(int value, int values) {
        rows_[written_++] = static_cast<std::uint16_t>(first_row_ + std::clamp(value, 0, values - 1));
        first_row_ += values;
    }

    bool is_complete() const { return written_ == global_feature_count && first_row_ <= global_row_count; }

private:
    std::array<std::uint16_t, global_feature_count>& rows_;
    int written_ = 0;
    int first_row_ = 0;
};

void describe_player(const Position& position, Colour colour, const Coverage& coverage, GlobalWriter& writer) {
    const Supply supply = position.supply(colour);
    const Bitboard home = position.territory(colour);
    int placeable = 0;
    for (const Kind kind : building_kinds) {
        const Bitboard covered = position.is_out(colour) ? 0 : coverage[index_of(kind)];
        const int where = ((covered & home) != 0 ? 2 : 0) + ((covered & ~home) != 0 ? 1 : 0);
        writer.add(supply.has(kind) ? 4 * supply.copies(kind) - 3 + where : 0, 1 + 4 * copies_of(kind));
        placeable += covered != 0 ? supply.copies(kind) * size_of(kind) : 0;
    }
    writer.add(count(home), 32);
    writer.add(placeable - count(home) + 8, 56);
    const auto standing = static_cast<int>(position.standing(colour).size());
    writer.add(std::min(standing, 2) + (standing > 0 || position.has_built(colour) ? 1 : 0), 4);
}

void describe_round(const Position& position, GlobalWriter& writer) {
    const Rules& rules = position.rules();
    writer.add(count(position.open_ground()) / 2, 48);
    writer.add(position.cathedral_due() ? 2 : position.cathedral() != 0 ? 1 : 0, 3);
    writer.add(
        rules.cathedral_start == CathedralStart::delayed && !position.has_built(opponent(position.mover())) ? 1 : 0, 2);
    writer.add(static_cast<int>(rules.cathedral_role), 3);
    writer.add(static_cast<int>(rules.city_wall), 2);
    writer.add(static_cast<int>(rules.own_inside), 2);
    writer.add(static_cast<int>(rules.largest_area), 2);
    writer.add(static_cast<int>(rules.scoring), 2);
    writer.add(position.is_judged(position.mover()) ? 1 : 0, 2);
}

}  // namespace

Bitboard lone_buildings(const Position& position, Colour colour, Bitboard friends) {
    // A piece and its neighbours fit in 64 bits that start this far below its anchor.
    constexpr int margin = row_stride + 1;
    static constexpr auto surroundings = [] {
        std::array<std::uint64_t, shape_count> table{};
        for (int shape = 0; shape < shape_count; ++shape) {
            const std::uint64_t piece = low_half(shapes[shape].mask) << margin;
            const std::uint64_t wide = piece | piece << 1 | piece >> 1;
            table[shape] = (wide | wide << row_stride | wide >> row_stride) & ~piece;
        }
        return table;
    }();
    Bitboard lone = 0;
    for (const Move move : position.standing(colour))
        if ((low_half(friends << margin >> move.anchor()) & surroundings[move.shape_index()]) == 0)
            lone |= move.squares();
    return lone & ~position.spared();
}

VacantSquares::VacantSquares(const Position& position) : set(position.vacant()) {
    const Colour mover = position.mover();
    int listed = zone_starts[0] = 0;
    int zone = 0;
    for (const Bitboard part :
         {position.open_ground(), position.territory(mover), position.territory(opponent(mover))}) {
        for_each_square(part, [&](Square square) { squares[listed++] = static_cast<std::uint8_t>(square); });
        zone_starts[++zone] = listed;
    }
    std::fill_n(&squares[listed], padding, filler);
}

Features::Features(const Position& position) : vacant(position) {
    int table = 0;
    const auto add_table = [&](const Planes& planes) {
        for (std::size_t plane = 0; plane < planes.size(); ++plane) facts_[plane][table] = planes[plane];
        ++table;
    };
    GlobalWriter writer(global);
    for (const Colour colour : {position.mover(), opponent(position.mover())}) {
        const Coverage coverage = coverage_by_kind(colour, position.room(colour));
        add_table(neighbours_in(position.buildings(colour)));
        add_table(reach_planes(position, colour, coverage));
        describe_player(position, colour, coverage, writer);
    }
    add_table(neighbours_in(position.vacant()));
    add_table(distance_planes(position));
    add_table(region_planes(position));
    add_table({});
    transpose(facts_);
    describe_round(position, writer);
    assert(writer.is_complete());
}

}  // namespace cathedral::network
