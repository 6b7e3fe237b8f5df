// A table of limited size that holds any number of values under a key, and forgets the oldest.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "solver/transposition_table.hpp"

namespace cathedral::prover {

// Entries are numbered as they come, and each links to the one before it in its bucket. A link to a number that the
// ring has passed ends the chain.
template <class Value>
class RingTable {
public:
    explicit RingTable(std::size_t bytes)
        : capacity_(std::max(bytes / (sizeof(Entry) + 2 * sizeof(std::uint64_t)), fewest_entries)),
          newest_(first_buckets) {
        entries_.reserve(capacity_);  // which touches no memory
    }

    // The newest first, until visit(value) returns false.
    template <class Visit>
    void for_each(solver::Key key, Visit&& visit) {
        for (std::uint64_t number = bucket_of(key); number > 0 && number + capacity_ > count_;) {
            Entry& entry = entry_numbered(number);
            if (entry.key.check == key.check && entry.key.index == key.index && !visit(entry.value)) return;
            number = entry.earlier;
        }
    }

    // It lasts until something is added.
    Value* find(solver::Key key) {
        Value* found = nullptr;
        for_each(key, [&](Value& value) {
            found = &value;
            return false;
        });
        return found;
    }

    void add(solver::Key key, const Value& value) {
        if (entries_.size() < capacity_) {
            if (entries_.size() == newest_.size() && 2 * newest_.size() <= capacity_) add_buckets();
            entries_.emplace_back();
        }
        ++count_;
        entry_numbered(count_) = {value, key, std::exchange(bucket_of(key), count_)};
    }

    // For a table with one value to a key.
    void put(solver::Key key, const Value& value) {
        if (Value* known = find(key))
            *known = value;
        else
            add(key, value);
    }

private:
    struct Entry {
        Value value;
        solver::Key key;
        std::uint64_t earlier = 0;
    };

    static constexpr std::size_t fewest_entries = 32;
    static constexpr std::size_t first_buckets = 256;

    Entry& entry_numbered(std::uint64_t number) {
        return entries_[number <= capacity_ ? number - 1 : (number - 1) % capacity_];
    }

    std::uint64_t& bucket_of(solver::Key key) { return newest_[key.check & (newest_.size() - 1)]; }

    void add_buckets() {
        newest_.assign(2 * newest_.size(), 0);
        std::uint64_t number = 0;
        for (Entry& entry : entries_) entry.earlier = std::exchange(bucket_of(entry.key), ++number);
    }

    std::size_t capacity_;
    std::uint64_t count_ = 0;
    std::vector<Entry> entries_;
    std::vector<std::uint64_t> newest_;
};

}  // namespace cathedral::prover
