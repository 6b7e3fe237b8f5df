#include "network/move_features.hpp"

#include <algorithm>
#include <span>

#include "network/quick_claims.hpp"

namespace cathedral::network {

namespace {

using BoardVector = std::uint64_t __attribute__((vector_size(16)));
using BoardWords = std::array<std::uint64_t, 2>;  // the same, for a template argument

// A piece's neighbours lie from this far below its anchor, and its squares up to this far above.
constexpr int margin_below = row_stride + 1;
constexpr int max_offset = 3 * row_stride + 1;

// Entry n tells, for each square, whether the set holds the one n further on.
template <int count>
std::array<BoardWords, count> shifted_copies(Bitboard set) {
    std::array<BoardWords, count> copies;
    const BoardVector whole{low_half(set), high_half(set)};
    const BoardVector carried{high_half(set) << 1, 0};
    for (int n = 0; n < count; ++n) copies[n] = __builtin_bit_cast(BoardWords, whole >> n | carried << (63 - n));
    return copies;
}

// Going round a piece, a new contact begins at one of its sides if a wall lies there, unless walls also lie on both
// of the squares that lead back to the side before. All are counted from margin_below.
struct OutlineSide {
    std::uint8_t beside;
    std::uint8_t corner;
    std::uint8_t before;
};

struct Outline {
    std::array<OutlineSide, 10> sides{};  // A side in an inner corner begins nothing, and is left out.
    int size = 0;
};

constexpr std::array<Outline, shape_count> outlines = [] {
    constexpr std::array turning{1, row_stride, -1, -row_stride, 1};
    std::array<Outline, shape_count> table{};
    for (int shape = 0; shape < shape_count; ++shape) {
        const Bitboard piece = shapes[shape].mask << margin_below;
        for_each_square(piece, [&](Square square) {
            for (int way = 0; way < 4; ++way) {
                const Square beside = square + turning[way];
                const Square back = square + turning[way + 1];
                const Square corner = beside + turning[way + 1];
                if (contains(piece, beside) || contains(piece, corner)) continue;
                table[shape].sides.at(table[shape].size++) = {
                    static_cast<std::uint8_t>(beside), static_cast<std::uint8_t>(corner),
                    static_cast<std::uint8_t>(contains(piece, back) ? corner : back)};
            }
        });
    }
    return table;
}();

// For every anchor of a shape at once: in how many separate places the piece would meet the walls, up to three.
class ContactCounter {
public:
    struct Digits {
        BoardVector ones;
        BoardVector twos;
    };

    explicit ContactCounter(Bitboard ground) : ground_(shifted_copies<copy_count>(ground << margin_below)) {}

    Digits operator()(int shape) const {
        BoardVector once{};
        BoardVector twice{};
        BoardVector thrice{};
        for (const OutlineSide side : std::span(outlines[shape].sides).first(outlines[shape].size)) {
            const BoardVector begins = ~ground(side.beside) & (ground(side.corner) | ground(side.before));
            thrice |= twice & begins;
            twice |= once & begins;
            once |= begins;
        }
        return {(once & ~twice) | thrice, twice};
    }

private:
    static constexpr int copy_count = max_offset + 2 * margin_below + 1;

    BoardVector ground(int offset) const { return __builtin_bit_cast(BoardVector, ground_[offset]); }

    std::array<BoardWords, copy_count> ground_;
};

int gain_level(int squares) { return squares <= 12 ? squares : std::min(12 + (squares - 10) / 3, gain_levels - 1); }

// Fills in the gain and the capture of the moves with those indices.
void add_claims(const Position& position, std::span<const std::uint16_t> indices, std::span<MoveFeatures> moves) {
    const Bitboard home = position.territory(position.mover());
    const int total = static_cast<int>(indices.size());
    const QuickClaims quick_claims(position);
    for (int first = 0; first < total; first += QuickClaims::batch) {
        std::array<Move, QuickClaims::batch> batch;
        for (int n = 0; n < QuickClaims::batch; ++n) batch[n] = moves[indices[std::min(first + n, total - 1)]].move;
        const auto claims = quick_claims(batch);
        for (int n = 0; n < std::min(QuickClaims::batch, total - first); ++n) {
            MoveFeatures& features = moves[indices[first + n]];
            features.gain = static_cast<std::uint8_t>(gain_level(count(claims[n].territory & ~home)));
            features.captured = static_cast<std::uint8_t>(std::min(count(claims[n].captured), largest_piece_size));
        }
    }
}

struct FittingShape {
    BoardVector anchors;
    int shape;
    int larger_moves;  // how many moves on open ground have a larger piece
};

}  // namespace

int describe_moves(const Position& position, std::array<MoveFeatures, max_moves>& moves, int enough) {
    const Colour mover = position.mover();
    const Bitboard home = position.territory(mover);
    const BoardVector away{~low_half(home), ~high_half(home)};
    const auto room = shifted_copies<max_offset + 1>(position.room(mover));
    const KindSet kinds = position.playable_kinds();
    std::array<FittingShape, shape_count> fitting;
    int fitting_count = 0;
    int open_moves = 0;
    int larger_moves = 0;
    for (int index = 0; index < shape_count; ++index) {
        const Shape& shape = shapes[index];
        if (index > 0 && shape.size != shapes[index - 1].size) larger_moves = open_moves;
        const std::uint64_t is_playable = (kinds >> index_of(shape.kind)) & (shape.owned_by[mover] ? 1U : 0U);
        BoardVector anchors = BoardVector{} - is_playable;
        for (const int offset : shape.offsets) anchors &= __builtin_bit_cast(BoardVector, room[offset]);
        fitting[fitting_count] = {anchors, index, larger_moves};
        fitting_count += (anchors[0] | anchors[1]) != 0 ? 1 : 0;
        open_moves += std::popcount(anchors[0] & away[0]) + std::popcount(anchors[1] & away[1]);
    }

    const Bitboard walls =
        position.buildings(mover) | (position.rules().cathedral_bounds_areas() ? position.cathedral() : 0);
    const ContactCounter count_contacts(all_squares & ~walls);
    const BoardVector allowed = open_moves >= enough / 4 ? away : ~BoardVector{};
    int described = 0;
    std::array<std::uint16_t, max_moves> closing;
    int closing_count = 0;
    for (const FittingShape& each : std::span(fitting).first(fitting_count)) {
        const auto [ones, twos] = count_contacts(each.shape);
        const BoardVector anchors = each.anchors & allowed & (each.larger_moves >= enough ? twos : ~BoardVector{});
        const int first_placing = index_of(shapes[each.shape].kind) * contact_levels;
        for (int half = 0; half < 2; ++half) {
            // A claim that was waiting anyway says nothing about a move, so only those that close something are judged.
            const std::uint64_t closes = twos[half] & away[half];
            for (std::uint64_t rest = anchors[half]; rest != 0; rest &= rest - 1) {
                const int at = std::countr_zero(rest);
                const auto placing = first_placing + (ones[half] >> at & 1) + 2 * (twos[half] >> at & 1);
                closing[closing_count] = static_cast<std::uint16_t>(described);
                closing_count += static_cast<int>(closes >> at & 1);
                moves[described++] = {Move(each.shape, 64 * half + at), static_cast<std::uint8_t>(placing), 0, 0};
            }
        }
    }

    if (closing_count > 0) add_claims(position, std::span(closing).first(closing_count), moves);
    return described;
}

}  // namespace cathedral::network
