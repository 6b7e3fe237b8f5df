// Sets of one player's buildings, and what is left of a supply once its owner's territory is packed.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/options.hpp"
#include "rules/placements.hpp"
#include "rules/supply.hpp"

namespace cathedral::solver {

// As Supply::key: a bit for each kind, then a bit for each second copy.
using PieceSet = unsigned;

inline constexpr PieceSet first_copies = (1U << building_kind_count) - 1;
inline constexpr PieceSet paired_kinds = kind_bit(Kind::inn) | kind_bit(Kind::stable) | kind_bit(Kind::tavern);
inline constexpr int second_copy_shift = 3;
inline constexpr PieceSet every_piece = first_copies | paired_kinds << second_copy_shift;
static_assert(Supply().key() == every_piece);

constexpr PieceSet every_copy(KindSet kinds) { return kinds | (kinds & paired_kinds) << second_copy_shift; }

inline constexpr PieceSet both_taverns = every_copy(kind_bit(Kind::tavern));

constexpr KindSet kinds_in(PieceSet pieces) { return pieces & first_copies; }

constexpr Kind largest_in(PieceSet pieces) { return static_cast<Kind>(std::countr_zero(pieces)); }

constexpr bool is_subset(PieceSet part, PieceSet whole) { return (part & ~whole) == 0; }

// Takes away as many copies of each kind as `taken` holds, or all that there are.
constexpr PieceSet without(PieceSet pieces, PieceSet taken) {
    const PieceSet seconds = pieces >> second_copy_shift & paired_kinds;
    return (kinds_in(pieces) & ~taken) | (seconds & ~(taken >> second_copy_shift)) |
           (seconds & ~taken) << second_copy_shift;
}

constexpr PieceSet with(PieceSet pieces, Kind kind) {
    return pieces | ((pieces & kind_bit(kind)) != 0 ? every_copy(kind_bit(kind)) : kind_bit(kind));
}

constexpr PieceSet with_all(PieceSet pieces, PieceSet more) {
    return pieces | more | (pieces & more & paired_kinds) << second_copy_shift;
}

namespace detail {

// The squares covered by each set of seven bits, from bit `first` up.
constexpr std::array<std::uint8_t, 128> make_square_counts(int first) {
    std::array<std::uint8_t, 128> counts{};
    for (unsigned set = 0; set < counts.size(); ++set)
        for (int index = first; index < first + 7; ++index)
            if ((set >> (index - first) & 1U) != 0)
                counts[set] += kind_table[index < building_kind_count ? index : index - second_copy_shift].size;
    return counts;
}

inline constexpr auto low_square_counts = make_square_counts(0);
inline constexpr auto high_square_counts = make_square_counts(7);

}  // namespace detail

constexpr int squares_in(PieceSet pieces) {
    return detail::low_square_counts[pieces & 127] + detail::high_square_counts[pieces >> 7 & 127];
}

constexpr int points_of(PieceSet pieces, Scoring scoring) {
    return scoring == Scoring::squares ? squares_in(pieces) : std::popcount(pieces & every_piece);
}

// The smallest sets that can be left over when some room is packed: none holds another.
class Leftovers {
public:
    // Marks a set that stands in for several, when there were too many to keep. It is what they have in common, so it
    // bounds what must be left over, but no packing need reach it.
    static constexpr PieceSet unreachable = 1U << 15;

    Leftovers() = default;

    explicit Leftovers(PieceSet only) { add(only); }

    const std::uint16_t* begin() const { return sets_.data(); }

    const std::uint16_t* end() const { return sets_.data() + size_; }

    // Whether some packing is known to leave no more than these.
    bool covers(PieceSet pieces) const {
        for (const PieceSet set : *this)
            if (is_subset(set, pieces)) return true;
        return false;
    }

    void add(PieceSet pieces) {
        if (covers(pieces)) return;
        std::uint16_t kept = 0;
        for (const std::uint16_t set : *this)
            if (!is_subset(pieces, set)) sets_[kept++] = set;
        size_ = kept;
        if (size_ == sets_.size()) pieces = (pieces & sets_[--size_]) | unreachable;
        sets_[size_++] = static_cast<std::uint16_t>(pieces);
    }

    // What is left when these pieces go elsewhere too.
    Leftovers less(PieceSet placed) const {
        Leftovers rest;
        rest.add_all_less(*this, placed);
        return rest;
    }

    void add_all_less(const Leftovers& others, PieceSet placed) {
        for (const PieceSet set : others) add(without(set, placed) | ((set | placed) & unreachable));
    }

private:
    std::array<std::uint16_t, 31> sets_{};
    std::uint16_t size_ = 0;
};

}  // namespace cathedral::solver
