// A cache of answers about packing some pieces in a room.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <vector>

#include "base/random.hpp"
#include "solver/piece_set.hpp"

namespace cathedral::solver {

// The whole question, not a hash of it. It is the same wherever on the board the room lies.
class RoomKey {
public:
    RoomKey() = default;

    // The room, which must not be empty, moves down to bit 0, and the rest goes in the bits above the board.
    RoomKey(Colour colour, Bitboard room, PieceSet pieces, Scoring scoring) {
        assert(room != 0 && pieces < 1U << 14);
        const unsigned details = pieces << 2 | static_cast<unsigned>(scoring) << 1 | colour;
        const Bitboard whole = room >> lowest(room) | Bitboard{details} << square_limit;
        low_ = low_half(whole);
        high_ = high_half(whole);
    }

    std::uint32_t hash() const { return static_cast<std::uint32_t>(scramble(low_ + scramble(high_))); }

    friend bool operator==(const RoomKey&, const RoomKey&) = default;

private:
    std::uint64_t low_ = 0;
    std::uint64_t high_ = 0;
};

// A new answer replaces whichever had its slot. The cache doubles as it fills, up to a limit.
template <class Answer>
class RoomCache {
public:
    // While it doubles, it holds the old slots too.
    explicit RoomCache(std::size_t bytes) : max_slots_(bytes * 2 / 3 / sizeof(Slot)) { slots_.resize(first_slots); }

    const Answer* find(const RoomKey& key) const {
        const Slot& slot = slots_[index_of(key)];
        return slot.key == key ? &slot.answer : nullptr;
    }

    void store(const RoomKey& key, const Answer& answer) {
        if (2 * slots_.size() <= max_slots_ && ++stores_ > slots_.size() / 2) grow();
        slots_[index_of(key)] = {key, answer};
    }

private:
    struct Slot {
        RoomKey key;
        Answer answer;
    };

    static constexpr std::size_t first_slots = 16;

    std::size_t index_of(const RoomKey& key) const { return key.hash() & (slots_.size() - 1); }

    // Each answer lands in both the slots that its key might now have.
    void grow() {
        const std::size_t size = slots_.size();
        slots_.resize(2 * size);
        std::copy_n(slots_.data(), size, slots_.data() + size);
    }

    std::size_t max_slots_;
    std::size_t stores_ = 0;
    std::vector<Slot> slots_;
};

}  // namespace cathedral::solver
