#include "rl/actions.hpp"

#include <array>
#include <cassert>
#include <cstring>

#include "base/input_error.hpp"
#include "notation/moves.hpp"
#include "rl/bit_rows.hpp"
#include "rules/legality.hpp"
#include "text/reasons.hpp"

namespace cathedral::rl {

namespace {

// A shape's anchors on the empty board are a rectangle that stands on row 1, and its actions go through that by rows.
struct Block {
    int first_action = 0;
    int first_column = 0;
    int columns = 0;
    int rows = 0;
};

constexpr auto blocks = [] {
    std::array<Block, shape_count + 1> table{};
    for (int shape = 0; shape < shape_count; ++shape) {
        const Bitboard anchors = anchors_within(shapes[shape], all_squares);
        Block& block = table[shape];
        block.first_column = lowest(anchors);
        block.columns = count(anchors & rectangle({0, 0}, {board_size - 1, 0}));
        block.rows = count(anchors) / block.columns;
        table[shape + 1].first_action = block.first_action + count(anchors);
    }
    return table;
}();
static_assert(blocks.back().first_action == action_count);

constexpr auto moves_by_action = [] {
    std::array<Move, action_count> table{};
    int action = 0;
    for (int shape = 0; shape < shape_count; ++shape)
        for_each_square(anchors_within(shapes[shape], all_squares),
                        [&](Square anchor) { table[action++] = Move(shape, anchor); });
    return table;
}();

// With the shape known at compile time, the loop unrolls and has no branch to mispredict.
template <int shape>
void mark_placements(Bitboard anchors, bool* mask) {
    constexpr Block block = blocks[shape];
    if constexpr (shape >= first_cathedral_shape) {
        // These come last, where a whole row's store would run over the end.
        for_each_square(anchors, [&](Square anchor) { mask[action_of({shape, anchor})] = true; });
    } else {
        for (int row = 0; row < block.rows; ++row)
            write_row(anchors >> block.first_column, row, mask + block.first_action + row * block.columns);
    }
}

}  // namespace

int action_of(Move move) {
    const Block& block = blocks[move.shape_index()];
    const Point anchor = point_of(move.anchor());
    const int column = anchor.column - block.first_column;
    assert(column >= 0 && column < block.columns && anchor.row < block.rows);
    return block.first_action + anchor.row * block.columns + column;
}

Move move_of(std::int64_t action) {
    if (action < 0 || action >= action_count)
        throw InputError("an action is from 0 to " + std::to_string(action_count - 1) + ", not " +
                         std::to_string(action));
    return moves_by_action[static_cast<std::size_t>(action)];
}

Move legal_move_of(const Position& position, std::int64_t action) {
    const Move move = move_of(action);
    if (position.is_legal(move)) return move;
    throw InputError("action " + std::to_string(action) + " (" + to_string(move) + ") is illegal: " +
                     problem_of(position, std::get<Refusal>(check_turn(position, move, 0))).message());
}

void write_mask(const Position& position, std::span<bool, action_count> mask) {
    std::memset(mask.data(), 0, mask.size());
    const Colour mover = position.mover();
    for_each_shape(mover, position.playable_kinds(), position.room(mover), [&](auto shape, Bitboard anchors) {
        if (anchors != 0) mark_placements<shape>(anchors, mask.data());
    });
}

}  // namespace cathedral::rl
