#include "rl/observation.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>

#include "rl/bit_rows.hpp"

namespace cathedral::rl {

namespace {

// Buildings that touch are never captured, so this is all that matters of where one ends and the next begins.
Bitboard lone_buildings(const Position& position) {
    Bitboard lone = 0;
    for (const Colour colour : both_colours) {
        for (const Move move : position.standing(colour)) {
            const Bitboard squares = move.squares();
            lone |= (grow(squares) & position.buildings(colour)) == squares ? squares : 0;
        }
    }
    return lone;
}

int left_in_first_turn(const Position& position, Colour colour) {
    return position.has_built(colour) ? 0 : 1 + position.head_start_left(colour);
}

// Fills planes in order. The last must be a number, since squares are written with a few bytes to spare.
class PlaneWriter {
public:
    explicit PlaneWriter(std::int8_t* planes) : next_(planes) {}

    void add_squares(Bitboard squares) {
        for (int row = board_size - 1; row >= 0; --row, next_ += board_size) write_row(squares, row, next_);
    }

    void add_number(int number) {
        assert(number >= 0 && number <= highest_entry);
        // A memset of this size compiles to something slower.
        std::array<std::int8_t, store_width> same{};
        same.fill(static_cast<std::int8_t>(number));
        for (int at = 0; at < plane_size; at += store_width)
            std::memcpy(next_ + std::min(at, plane_size - store_width), same.data(), store_width);
        next_ += plane_size;
    }

    void add_flag(bool flag) { add_number(flag ? 1 : 0); }

private:
    std::int8_t* next_;
};

}  // namespace

std::vector<std::string> plane_names() {
    std::vector<std::string> names{"own_buildings",      "opponent_buildings", "cathedral",      "own_territory",
                                   "opponent_territory", "open_ground",        "lone_buildings", "spared"};
    for (const std::string side : {"own_", "opponent_"}) {
        for (const Kind kind : building_kinds) names.push_back(side + std::string(name_of(kind)));
        names.push_back(side + "first_turn");
        names.push_back(side + "out");
    }
    names.insert(names.end(), {"light", "to_move", "cathedral_due"});
    assert(names.size() == plane_count);
    return names;
}

void write_observation(const Position& position, Colour viewer, std::span<std::int8_t, observation_size> planes) {
    const Colour other = opponent(viewer);
    PlaneWriter writer(planes.data());
    for (const Bitboard squares :
         {position.buildings(viewer), position.buildings(other), position.cathedral(), position.territory(viewer),
          position.territory(other), position.open_ground(), lone_buildings(position), position.spared()})
        writer.add_squares(squares);
    for (const Colour colour : {viewer, other}) {
        for (const Kind kind : building_kinds) writer.add_number(position.supply(colour).copies(kind));
        writer.add_number(left_in_first_turn(position, colour));
        writer.add_flag(position.is_out(colour));
    }
    writer.add_flag(viewer == light);
    writer.add_flag(position.to_move() == viewer);
    writer.add_flag(position.cathedral_due());
}

}  // namespace cathedral::rl
