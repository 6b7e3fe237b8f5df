#include "rules/areas.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace cathedral {

namespace {

// Areas don't touch even at a corner, so each 2 x 2 block of the board meets one at most.
constexpr int max_areas = 25;

// Two steps for each test, because the tests are hard to predict and cost more than the steps.
Bitboard first_area_in(Bitboard ground) {
    // Adding the lowest bit clears the run of squares that starts there, which is a head start.
    for (Bitboard area = ground & ~(ground + lowest_bit(ground));;) {
        const Bitboard halfway = grow(area) & ground;
        area = grow(halfway) & ground;
        if (area == halfway) return area;
    }
}

class Survey {
public:
    // It leaves out the areas that hold a square of `ignored`.
    Survey(const City& city, const Rules& rules, Bitboard ignored = 0)
        : city_(city),
          rules_(rules),
          bounding_cathedral_(rules.cathedral_bounds_areas() ? city.cathedral : 0),
          ground_(all_squares & ~(city.own | bounding_cathedral_)) {
        for (Bitboard rest = ground_ & ~flood(ignored & ground_, ground_); rest != 0;) {
            const Bitboard area = first_area_in(rest);
            rest &= ~area;
            areas_[size_++] = area;
            largest_ = std::max(largest_, count(area));
        }
    }

    int size() const { return size_; }

    Area judge(int index) const {
        Area area{.squares = areas_[index]};
        const Bitboard inside = area.squares | (touches_only(bounding_cathedral_, area.squares) ? city_.cathedral : 0);
        area.foreign = inside & (city_.rival | city_.cathedral);
        area.foreign_count = count(inside & city_.foreign_anchors);
        area.verdict = verdict_on(area);
        return area;
    }

private:
    bool touches_only(Bitboard group, Bitboard area) const {
        const Bitboard beside = grow(group) & ground_;
        return beside != 0 && (beside & ~area) == 0;
    }

    // A group of walls is an island if it touches this area and no other.
    bool holds_island(Bitboard area) const {
        const Bitboard walls = city_.own | bounding_cathedral_;
        const Bitboard around = grow(area) & walls;
        Bitboard touching_others = grow(ground_ & ~area) & walls;
        while ((around & ~touching_others) != 0) {
            const Bitboard wider = grow_by_sides(touching_others) & walls;
            if (wider == touching_others) return (flood_by_sides(around & ~wider, walls) & city_.own) != 0;
            touching_others = wider;
        }
        return false;
    }

    Verdict verdict_on(const Area& area) const {
        if (area.foreign_count > 1) return Verdict::two_foreign;
        if ((grow(area.squares) & city_.own) == 0) return Verdict::untouched;
        if (rules_.city_wall == CityWall::open && (area.squares & edge_squares) != 0) return Verdict::on_edge;
        if (rules_.largest_area == LargestArea::safe && count(area.squares) == largest_) return Verdict::largest;
        if (area.foreign_count == 0) {
            const bool blocked = rules_.own_inside == OwnInside::blocks && holds_island(area.squares);
            return blocked ? Verdict::own_island : Verdict::claimed;
        }
        if ((area.foreign & city_.spared) != 0) return Verdict::left_standing;
        const bool stays = rules_.cathedral_role == CathedralRole::wall && area.foreign == city_.cathedral;
        return stays ? Verdict::claimed : Verdict::captured;
    }

    const City& city_;
    const Rules& rules_;
    Bitboard bounding_cathedral_;
    Bitboard ground_;
    std::array<Bitboard, max_areas> areas_;
    int size_ = 0;
    int largest_ = 0;
};

}  // namespace

std::vector<Area> judge_areas(const City& city, const Rules& rules) {
    const Survey survey(city, rules);
    std::vector<Area> areas;
    areas.reserve(survey.size());
    for (int index = 0; index < survey.size(); ++index) areas.push_back(survey.judge(index));
    return areas;
}

Claims judge_city(const City& city, const Rules& rules) {
    // Areas on an open edge are never claimed, and matter only if one might be the largest. One flood covers them all.
    const bool skips_edge = rules.city_wall == CityWall::open && rules.largest_area == LargestArea::claimable;
    const Survey survey(city, rules, skips_edge ? edge_squares : 0);
    Claims claims;
    for (int index = 0; index < survey.size(); ++index) {
        const Area area = survey.judge(index);
        if (becomes_territory(area.verdict)) claims.territory |= area.squares;
        if (area.verdict == Verdict::captured) claims.captured |= area.foreign;
    }
    claims.territory |= claims.captured;
    return claims;
}

Claims judge_areas_around(Bitboard seeds, const City& city, const Rules& rules) {
    assert(rules.judges_areas_alone());
    const Bitboard ground = all_squares & ~city.own;
    // An area that meets one of these stays open, so its flood can stop there.
    Bitboard open = city.spared | (rules.city_wall == CityWall::open ? edge_squares : 0);
    Claims claims;
    while (seeds != 0) {
        Bitboard area = lowest_bit(seeds);
        while (true) {
            // Two steps for each test, because the tests are hard to predict and cost more than the steps.
            const Bitboard halfway = grow(area) & ground;
            area = grow(halfway) & ground;
            if ((area & open) != 0 || more_than_one(area & city.foreign_anchors)) {
                open |= area;
                break;
            }
            if (area == halfway) {
                claims.territory |= area;
                break;
            }
        }
        seeds &= ~area;
    }
    claims.captured = claims.territory & (city.rival | city.cathedral);
    return claims;
}

}  // namespace cathedral
