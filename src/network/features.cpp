#include "network/features.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>

namespace cathedral::network {

namespace {

using Planes = std::array<Bitboard, 8>;
using Coverage = std::array<Bitboard, building_kind_count>;

static_assert(std::endian::native == std::endian::little);

// Bit n of the index becomes the lowest bit of byte n.
constexpr std::array<std::uint64_t, 256> spread_bits = [] {
    std::array<std::uint64_t, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte)
        for (int n = 0; n < 8; ++n) table[byte] |= std::uint64_t{(byte >> n) & 1} << (8 * n);
    return table;
}();

void pack_planes(const Planes& planes, std::array<std::uint8_t, 112>& bytes) {
    const auto* source = reinterpret_cast<const unsigned char*>(planes.data());
    for (std::size_t group = 0; group < bytes.size() / 8; ++group) {
        std::uint64_t packed = 0;
        for (std::size_t plane = 0; plane < 8; ++plane)
            packed |= spread_bits[source[plane * sizeof(Bitboard) + group]] << plane;
        std::memcpy(&bytes[8 * group], &packed, sizeof packed);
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

// Pieces that touch protect each other, so only these can be captured.
Bitboard lone_buildings(const Position& position, Colour colour) {
    const Bitboard friends = position.buildings(colour) | position.cathedral();
    Bitboard lone = 0;
    for (const Move move : position.standing(colour)) {
        const Bitboard squares = move.squares();
        lone |= (grow(squares) & friends) == squares ? squares : 0;
    }
    return lone & ~position.spared();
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
    Planes planes{0,
                  0,
                  0,
                  grow(lone_buildings(position, mover)),
                  grow(lone_buildings(position, opponent(mover))),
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

int gain_level(int squares) { return squares <= 12 ? squares : std::min(12 + (squares - 10) / 3, gain_levels - 1); }

}  // namespace

Features::Features(const Position& position) {
    const Colour mover = position.mover();
    const Colour rival = opponent(mover);
    GlobalWriter writer(global);
    int table = 0;
    for (const Colour colour : {mover, rival}) {
        const Coverage coverage = coverage_by_kind(colour, position.room(colour));
        pack_planes(neighbours_in(position.buildings(colour)), by_square[table++]);
        pack_planes(reach_planes(position, colour, coverage), by_square[table++]);
        describe_player(position, colour, coverage, writer);
    }
    pack_planes(neighbours_in(position.vacant()), by_square[table++]);
    pack_planes(distance_planes(position), by_square[table++]);
    pack_planes(region_planes(position), by_square[table]);
    describe_round(position, writer);
    assert(writer.is_complete());

    int listed = zone_starts[0] = 0;
    int zone = 0;
    for (const Bitboard squares : {position.open_ground(), position.territory(mover), position.territory(rival)}) {
        for_each_square(squares, [&](Square square) { vacant[listed++] = static_cast<std::uint8_t>(square); });
        zone_starts[++zone] = listed;
    }
}

int describe_moves(const Position& position, std::array<MoveFeatures, max_moves>& moves) {
    const Colour mover = position.mover();
    const Bitboard home = position.territory(mover);
    const Bitboard walls =
        position.buildings(mover) | (position.rules().cathedral_bounds_areas() ? position.cathedral() : 0);
    const Bitboard ground = all_squares & ~walls;
    const int euler_before = euler_number(ground);
    int described = 0;
    position.legal_moves().for_each([&](Move move) {
        const Bitboard built = move.squares();
        const int contacts = std::clamp(euler_number(ground & ~built) - euler_before + 1, 0, contact_levels - 1);
        MoveFeatures& features = moves[described++];
        features = {move, static_cast<std::uint8_t>(index_of(move.kind()) * contact_levels + contacts), 0, 0};
        // A claim that was waiting anyway says nothing about this move, so only moves that close something are judged.
        if (contacts < 2 || (built & home) != 0) return;
        const Claims claims = position.claims_of(move);
        features.gain = static_cast<std::uint8_t>(gain_level(count(claims.territory & ~home)));
        features.captured = static_cast<std::uint8_t>(std::min(count(claims.captured), largest_piece_size));
    });
    return described;
}

}  // namespace cathedral::network
