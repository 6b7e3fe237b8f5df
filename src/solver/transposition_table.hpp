// The transposition table: proven bounds on the margins of positions.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "base/random.hpp"
#include "rules/move.hpp"

namespace cathedral::solver {

// Two independent hashes of the same words. An entry must match 88 of their bits.
struct Key {
    std::uint64_t check = 0;
    std::uint64_t index = 0;

    constexpr void add_word(std::uint64_t word) {
        check = scramble(check + word + 0x9e3779b97f4a7c15ULL);
        index = (std::rotl(index, 23) ^ word ^ check) * 0xd6e8feb86659fd93ULL;
    }

    constexpr void add_squares(Bitboard squares) {
        add_word(low_half(squares));
        add_word(high_half(squares));
    }
};

// The answer to "does the mover reach this margin?".
struct Proof {
    bool reached = false;

    // The answer stands even if the loser is given free buildings outside these squares. all_squares promises nothing.
    Bitboard zone = all_squares;
};

// What the table knows of one such question.
struct Probe {
    std::optional<Proof> proof;
    std::optional<Move> move;  // The last that reached any margin. It may be from an equivalent position, and illegal.
};

// Threads share it without locks. It starts tiny and grows a bucket at a time (linear hashing), so a small search
// stays in the processor's cache and touches no more memory than it needs.
class TranspositionTable {
public:
    explicit TranspositionTable(std::size_t bytes);

    Probe probe(Key key, int target) const;
    void store(Key key, int target, const Proof& proof, std::optional<Move> move, std::uint64_t nodes_spent);

private:
    struct Entry;

    // The first word is the key's check XOR the others, so a torn write matches no key.
    using Slot = std::array<std::uint64_t, 4>;
    using Bucket = std::array<Slot, 4>;

    Bucket& bucket_for(std::uint32_t index) const;
    void grow();

    std::size_t capacity_;
    std::unique_ptr<std::byte[]> memory_;  // NOLINT(*-avoid-c-arrays): a vector would touch every page.
    Bucket* buckets_;
    std::atomic<std::uint32_t> size_ = 0;
    std::atomic<bool> growing_ = false;
};

}  // namespace cathedral::solver
