#include "rules/inquiry.hpp"

#include <algorithm>
#include <cassert>

namespace cathedral {

namespace {

// The area that holds the square once the player has also built on `wall`, if it is then claimed.
Bitboard enclosed_with(Bitboard wall, Square square, City city, const Rules& rules) {
    city.own |= wall;
    const Area area = area_holding(square, city, rules);
    return becomes_territory(area.verdict) ? area.squares : 0;
}

int distance(Square from, Bitboard to) {
    int steps = 0;
    for (Bitboard reached = bit(from); (reached & to) == 0; reached = grow_by_sides(reached)) ++steps;
    return steps;
}

std::vector<Corner> corners_between(Bitboard inside, Bitboard outside) {
    std::vector<Corner> corners;
    for_each_square(inside, [&](Square from) {
        for_each_square(grow(bit(from)) & outside, [&](Square to) { corners.push_back({from, to}); });
    });
    return corners;
}

class NearMisses {
public:
    NearMisses(const Position& position, Square square, Obstacle& obstacle)
        : position_(position), city_(position.city_for(obstacle.colour)), square_(square), obstacle_(obstacle) {}

    bool find_corner() {
        const Bitboard pocket = flood_by_sides(bit(square_), obstacle_.area.squares);
        const Bitboard outside = obstacle_.area.squares & ~pocket;
        if (outside == 0 || !is_pocket(enclosed_with(grow(pocket) & outside, square_, city_, rules()))) return false;
        obstacle_.corners = corners_between(pocket, outside);
        return found(Opening::corner, pocket);
    }

    bool find_cathedral() {
        if (rules().cathedral_bounds_areas() || (obstacle_.area.squares & city_.cathedral) == 0) return false;
        City without = city_;
        without.cathedral = 0;
        without.foreign_anchors &= ~city_.cathedral;
        const Bitboard pocket = enclosed_with(city_.cathedral, square_, without, rules());
        const bool own_walls_help = (grow(pocket) & city_.own) != 0;
        return is_pocket(pocket) && own_walls_help && found(Opening::cathedral, pocket);
    }

    // The narrowest straight gap from one of the player's buildings to another or to the wall, and then the largest
    // pocket behind it.
    bool find_gap() {
        for (int width = 1; width <= widest_gap; ++width) {
            for_each_square(obstacle_.area.squares, [&](Square start) {
                const Point from = point_of(start);
                try_gap(from, {from.column + width - 1, from.row});
                try_gap(from, {from.column, from.row + width - 1});
            });
            if (obstacle_.gap != 0) return true;
        }
        return false;
    }

private:
    const Rules& rules() const { return position_.rules(); }

    static bool is_pocket(Bitboard squares) { return squares != 0 && count(squares) <= largest_pocket; }

    bool found(Opening opening, Bitboard pocket) {
        obstacle_.opening = opening;
        obstacle_.pocket = pocket;
        return true;
    }

    void try_gap(Point from, Point to) {
        if (!on_board(to)) return;
        const Bitboard gap = rectangle(from, to);
        const Bitboard usable = position_.room(obstacle_.colour) & ~bit(square_);
        if ((gap & ~usable) != 0 || (grow_by_sides(gap) & city_.own) == 0) return;
        const Bitboard pocket = enclosed_with(gap, square_, city_, rules());
        if (!is_pocket(pocket) || (obstacle_.gap != 0 && count(pocket) <= count(obstacle_.pocket))) return;
        obstacle_.gap = gap;
        found(Opening::gap, pocket);
    }

    const Position& position_;
    City city_;
    Square square_;
    Obstacle& obstacle_;
};

void add_threats(const Position& position, Colour colour, std::vector<Threat>& threats) {
    if (!position.can_build(colour) || !position.is_judged(colour)) return;
    Bitboard seen = 0;
    Placements(colour, position.supply(colour).kinds(), position.room(colour)).for_each([&](Move move) {
        const Bitboard captured = judge_city(position.city_for(colour, move.squares()), position.rules()).captured;
        for_each_square(captured & ~seen & position.anchors(), [&](Square anchor) {
            if (const auto piece = position.piece_at(anchor)) threats.push_back({*piece, colour, move});
        });
        seen |= captured;
    });
}

}  // namespace

Area area_holding(Square square, const City& city, const Rules& rules) {
    assert(!contains(city.own, square));
    for (const Area& area : judge_areas(city, rules))
        if (contains(area.squares, square)) return area;
    return {};
}

std::vector<Piece> nearest_foreign(const Position& position, const Area& area, Square square) {
    std::vector<Piece> pieces = position.pieces();
    std::erase_if(pieces, [&](const Piece& piece) { return !contains(area.foreign, piece.move.anchor()); });
    std::stable_sort(pieces.begin(), pieces.end(), [&](const Piece& a, const Piece& b) {
        return distance(square, a.move.squares()) < distance(square, b.move.squares());
    });
    pieces.resize(std::min<std::size_t>(pieces.size(), 2));
    return pieces;
}

Obstacle obstacle_to(const Position& position, Colour colour, Square square) {
    assert(contains(position.vacant(), square));
    Obstacle obstacle;
    obstacle.colour = colour;
    obstacle.area = area_holding(square, position.city_for(colour), position.rules());
    obstacle.pocket = obstacle.area.squares;
    if (becomes_territory(obstacle.area.verdict)) {
        obstacle.opening = Opening::pending;
        return obstacle;
    }
    NearMisses near_misses(position, square, obstacle);
    const bool walled_in = count(obstacle.area.squares) <= largest_pocket;
    if (near_misses.find_corner() || near_misses.find_cathedral() || (!walled_in && near_misses.find_gap()))
        return obstacle;
    if (obstacle.area.verdict == Verdict::two_foreign)
        obstacle.protectors = nearest_foreign(position, obstacle.area, square);
    return obstacle;
}

std::vector<Threat> threats_in(const Position& position) {
    std::vector<Threat> threats;
    if (position.is_over() || position.cathedral_due()) return threats;
    for (const Colour colour : both_colours) add_threats(position, colour, threats);
    return threats;
}

}  // namespace cathedral
