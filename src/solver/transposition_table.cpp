#include "solver/transposition_table.hpp"

#include <algorithm>
#include <bit>

namespace cathedral::solver {

namespace {

constexpr int index_bits = 24;
constexpr std::size_t cache_line = 64;
constexpr std::uint32_t first_size = 64;
constexpr int splits_per_eviction = 16;  // keeps evictions rare until the table has its full size
constexpr unsigned no_move = 0x1fff;
static_assert(Move::id_limit <= no_move);

constexpr std::uint32_t index_of(Key key) { return static_cast<std::uint32_t>(key.index >> (64 - index_bits)); }

// std::atomic_ref is missing from Emscripten's library.
std::uint64_t load_word(const std::uint64_t& word) { return __atomic_load_n(&word, __ATOMIC_RELAXED); }

void store_word(std::uint64_t& word, std::uint64_t value) { __atomic_store_n(&word, value, __ATOMIC_RELAXED); }

}  // namespace

struct TranspositionTable::Entry {
    struct Facts {
        std::int64_t lower : 8;
        std::int64_t upper : 8;
        std::uint64_t move : 13;
        std::uint64_t effort : 10;  // the logarithm of the nodes spent; 0 in an empty slot
        std::uint64_t zone_is_for_lower : 1;
        std::uint64_t index : index_bits;
    };

    std::uint64_t check = 0;
    Facts facts{};
    Bitboard zone = 0;

    static Entry read(const Slot& slot) {
        const Slot words{load_word(slot[0]), load_word(slot[1]), load_word(slot[2]), load_word(slot[3])};
        return {words[0] ^ words[1] ^ words[2] ^ std::rotl(words[3], 18), __builtin_bit_cast(Facts, words[1]),
                Bitboard{words[3]} << 64 | words[2]};
    }

    void write(Slot& slot) const {
        const auto word = __builtin_bit_cast(std::uint64_t, facts);
        store_word(slot[0], check ^ word ^ low_half(zone) ^ std::rotl(high_half(zone), 18));
        store_word(slot[1], word);
        store_word(slot[2], low_half(zone));
        store_word(slot[3], high_half(zone));
    }

    bool matches(Key key) const { return check == key.check && facts.index == index_of(key) && facts.effort != 0; }
};

TranspositionTable::TranspositionTable(std::size_t bytes)
    : capacity_(std::clamp<std::size_t>(bytes / sizeof(Bucket), 2, std::size_t{1} << index_bits) - 1),
      memory_(new std::byte[capacity_ * sizeof(Bucket) + cache_line]) {
    void* start = memory_.get();
    std::size_t space = capacity_ * sizeof(Bucket) + cache_line;
    buckets_ = static_cast<Bucket*>(std::align(cache_line, capacity_ * sizeof(Bucket), start, space));
    size_ = static_cast<std::uint32_t>(std::min<std::size_t>(first_size, capacity_));
    std::fill_n(buckets_, size_.load(), Bucket{});
}

TranspositionTable::Bucket& TranspositionTable::bucket_for(std::uint32_t index) const {
    const std::uint32_t size = size_.load(std::memory_order_acquire);
    const std::uint32_t mask = ~0U >> std::countl_zero(size);
    return buckets_[(index & mask) < size ? index & mask : index & (mask >> 1)];
}

Probe TranspositionTable::probe(Key key, int target) const {
    for (const Slot& slot : bucket_for(index_of(key))) {
        const Entry entry = Entry::read(slot);
        if (!entry.matches(key)) continue;
        Probe found;
        if (entry.facts.move != no_move) found.move = Move::from_id(entry.facts.move);
        const bool reached = entry.facts.lower >= target;
        if (reached || entry.facts.upper < target)
            found.proof = Proof{reached, reached == (entry.facts.zone_is_for_lower != 0) ? entry.zone : all_squares};
        return found;
    }
    return {};
}

void TranspositionTable::store(Key key, int target, const Proof& proof, std::optional<Move> move,
                               std::uint64_t nodes_spent) {
    Entry entry{key.check, {-squares_per_player, squares_per_player, no_move, 0, 0, index_of(key)}};
    Bucket& bucket = bucket_for(index_of(key));
    Slot* place = bucket.data();
    unsigned evicted_effort = ~0U;
    for (Slot& slot : bucket) {
        const Entry old = Entry::read(slot);
        if (old.matches(key)) {
            entry = old;
            place = &slot;
            evicted_effort = 0;
            break;
        }
        if (old.facts.effort < evicted_effort) {
            place = &slot;
            evicted_effort = old.facts.effort;
        }
    }
    if (proof.reached) {
        entry.facts.lower = target;
    } else {
        entry.facts.upper = target - 1;
    }
    if (move) entry.facts.move = move->id();
    entry.facts.effort = std::max<unsigned>(entry.facts.effort, 64 - std::countl_zero(nodes_spent | 1));
    entry.facts.zone_is_for_lower = proof.reached ? 1 : 0;
    entry.zone = proof.zone;
    entry.write(*place);
    if (evicted_effort != 0 && size_.load(std::memory_order_relaxed) < capacity_) grow();
}

void TranspositionTable::grow() {
    if (growing_.exchange(true, std::memory_order_acquire)) return;
    std::uint32_t size = size_.load(std::memory_order_relaxed);
    for (int split = 0; split < splits_per_eviction && size < capacity_; ++split, ++size) {
        const std::uint32_t new_bit = 1U << (31 - std::countl_zero(size));
        Bucket& source = buckets_[size - new_bit];
        for (std::size_t i = 0; i < source.size(); ++i) {
            const Entry entry = Entry::read(source[i]);
            const bool moves = (entry.facts.index & new_bit) != 0;
            (moves ? entry : Entry{}).write(buckets_[size][i]);
            if (moves) Entry{}.write(source[i]);
        }
    }
    size_.store(size, std::memory_order_release);
    growing_.store(false, std::memory_order_release);
}

}  // namespace cathedral::solver
