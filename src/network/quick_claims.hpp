// What several moves would claim, for their features. One flood spreads from pieces that can't be captured, for all the
// moves side by side, and what it doesn't reach is claimed. Anything less plain is left to Position::claims_of.
#pragma once

#include <array>

#include "network/features.hpp"
#include "network/lanes.hpp"

namespace cathedral::network {

class QuickClaims {
public:
    static constexpr int batch = vector_bytes / sizeof(std::uint64_t);

    explicit QuickClaims(const Position& position) : position_(position), city_(position.city_for(position.mover())) {
        const Rules& rules = position.rules();
        const Bitboard bounding = rules.cathedral_bounds_areas() ? city_.cathedral : 0;
        ground_ = all_squares & ~(city_.own | bounding | position.territory(position.mover()));
        const Bitboard foreign = (city_.rival | city_.cathedral) & ~bounding;
        const Bitboard lone = lone_buildings(position, opponent(position.mover()), foreign);
        const Bitboard lone_cathedral = (grow(city_.cathedral) & city_.rival) == 0 ? city_.cathedral : 0;
        seeds_ = foreign & ~(lone | lone_cathedral);
        if (rules.city_wall == CityWall::open) seeds_ |= edge_squares;
        are_seeds_safe_ = seeds_ != 0;
        if (!are_seeds_safe_) seeds_ = lowest_bit(foreign);
        if (!rules.judges_areas_alone()) doubtful_ = foreign | grow(bounding);
        if (!position.is_judged(position.mover()) || position.cathedral_due()) doubtful_ = all_squares;
    }

    // Old territory may be left out. Where an area's verdict depends on more than what lies in it, a small and empty
    // one is taken to be claimed, which is very nearly always so.
    std::array<Claims, batch> operator()(const std::array<Move, batch>& moves) const {
        Words south_ground;
        Words north_ground;
        for (int n = 0; n < batch; ++n) {
            const Bitboard ground = ground_ & ~moves[n].squares();
            south_ground[n] = low_half(ground) & half_mask;
            north_ground[n] = low_half(ground >> half_bits);
        }
        Words south = south_ground & low_half(seeds_);
        Words north = north_ground & low_half(seeds_ >> half_bits);
        const auto spread = [&] {
            const Words wide_south = south | south << 1 | south >> 1;
            const Words wide_north = north | north << 1 | north >> 1;
            const Words upward = wide_south >> (half_bits - row_stride);
            const Words downward = wide_north << (half_bits - row_stride);
            south = (wide_south | wide_south << row_stride | wide_south >> row_stride | downward) & south_ground;
            north = (wide_north | wide_north << row_stride | wide_north >> row_stride | upward) & north_ground;
        };
        for (bool changed = true; changed;) {
            spread();
            spread();
            const Words south_before = south;
            const Words north_before = north;
            spread();
            changed = any_bit(Lanes((south ^ south_before) | (north ^ north_before)));
        }
        std::array<Claims, batch> claims;
        for (int n = 0; n < batch; ++n) {
            const Bitboard cut_off = Bitboard{north_ground[n] ^ north[n]} << half_bits | (south_ground[n] ^ south[n]);
            claims[n] = is_plain(cut_off) ? Claims{cut_off, cut_off & (city_.rival | city_.cathedral)}
                                          : position_.claims_of(moves[n]);
        }
        return claims;
    }

private:
    using Words = std::uint64_t __attribute__((vector_size(vector_bytes)));

    static constexpr int half_bits = board_size / 2 * row_stride;
    static constexpr std::uint64_t half_mask = (std::uint64_t{1} << half_bits) - 1;
    static constexpr int max_small_area = 8;

    bool is_plain(Bitboard cut_off) const {
        if (more_than_one(cut_off & city_.foreign_anchors) || (cut_off & (doubtful_ | city_.spared)) != 0) return false;
        if (!are_seeds_safe_ && !more_than_one(ground_ & ~cut_off & city_.foreign_anchors)) return false;
        return doubtful_ == 0 || count(cut_off) <= max_small_area;
    }

    const Position& position_;
    City city_;
    Bitboard ground_;
    Bitboard seeds_;
    Bitboard doubtful_ = 0;  // An area with one of these squares needs the whole rules.
    bool are_seeds_safe_;    // If not, the seed is one lone piece, whose area is safe only if it holds another.
};

}  // namespace cathedral::network
