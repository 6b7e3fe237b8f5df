// Judging the city for one player: which areas there are, and what becomes of each.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/bitboard.hpp"
#include "rules/options.hpp"

namespace cathedral {

// The city as the judged player sees it.
struct City {
    Bitboard own = 0;
    Bitboard rival = 0;
    Bitboard cathedral = 0;
    Bitboard foreign_anchors = 0;  // one square of each rival building and of the cathedral
    Bitboard spared = 0;
};

enum class Verdict : std::uint8_t {
    claimed,
    captured,       // claimed, and its one foreign piece falls
    two_foreign,    // two foreign pieces or more
    left_standing,  // its one foreign piece was spared
    on_edge,        // city-wall=open
    largest,        // largest-area=safe
    own_island,     // own-inside=blocks
    untouched,      // only the cathedral and the wall bound it
    first_turn,     // it would be claimed, but a first building isn't judged
};

constexpr bool becomes_territory(Verdict verdict) {
    return verdict == Verdict::claimed || verdict == Verdict::captured;
}

struct Area {
    Bitboard squares = 0;  // vacant or not; without the cathedral where that bounds areas
    Bitboard foreign = 0;  // the squares of the foreign pieces inside
    int foreign_count = 0;
    Verdict verdict = Verdict::claimed;
};

// What a judgement changes.
struct Claims {
    Bitboard territory = 0;  // includes the squares of captured pieces, and may include older territory
    Bitboard captured = 0;
};

std::vector<Area> judge_areas(const City& city, const Rules& rules);

// The sum of judge_areas, without allocating.
Claims judge_city(const City& city, const Rules& rules);

// The same for just the areas that hold a seed. Only for rules that judge areas alone.
Claims judge_areas_around(Bitboard seeds, const City& city, const Rules& rules);

// The number of areas in the set less the number of holes in them, counted from 2 x 2 patterns with no flood fill.
constexpr int euler_number(Bitboard set) {
    const Bitboard east = set >> 1;
    const Bitboard north = set >> row_stride;
    const Bitboard no_north_east = ~(north >> 1);
    return count(set & ~(east | north) & no_north_east) - count(east & north & no_north_east);
}

// False when putting `built` beside the buildings in `own` is sure to leave every area in one piece. The Euler number
// rises just when the building meets its own side and the wall in two separate places or more.
constexpr bool may_split_area(Bitboard built, Bitboard own) {
    const Bitboard ground = all_squares & ~own;
    return euler_number(ground & ~built) > euler_number(ground);
}

}  // namespace cathedral
