// The outputs of the latest passes through the network. A search values a position when it first gets there, and rates
// its moves only if it comes back, which is mostly soon.
#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <vector>

#include "network/weights.hpp"

namespace cathedral::network {

class OutputCache {
public:
    using Row = FixedRow<channel_count>;

    // No output has more than max_rows. The cache holds at least the last one.
    OutputCache(std::size_t bytes, std::size_t max_rows)
        : max_rows_(max_rows),
          capacity_(std::bit_floor(std::max(bytes / sizeof(Row), 4 * max_rows))),
          rows_(new Row[capacity_ + max_rows]),  // left unset, so that memory is touched only as it is used
          entries_(capacity_ / rows_per_entry) {}

    const Row* find(std::uint64_t key) const {
        const Entry& entry = entries_[key & (entries_.size() - 1)];
        const bool is_kept = entry.key == key && written_ - entry.start + max_rows_ <= capacity_;
        return is_kept ? &rows_[entry.start & (capacity_ - 1)] : nullptr;
    }

    // Room for max_rows, of which the first `count` are kept, in place of the oldest.
    Row* add(std::uint64_t key, std::size_t count) {
        entries_[key & (entries_.size() - 1)] = {key, written_};
        Row* rows = &rows_[written_ & (capacity_ - 1)];
        written_ += count;
        return rows;
    }

    void clear() { written_ += capacity_; }

private:
    static constexpr std::size_t rows_per_entry = 8;

    struct Entry {
        std::uint64_t key = 0;
        std::uint64_t start = 0;
    };

    std::size_t max_rows_;
    std::size_t capacity_;
    std::unique_ptr<Row[]> rows_;  // NOLINT(*-avoid-c-arrays): a ring, whose last output runs on past the end
    std::vector<Entry> entries_;
    std::uint64_t written_ = capacity_;  // rows, ever; it starts so that blank entries are too old
};

}  // namespace cathedral::network
