// The opening book as data: what deep searches and self-play have found. docs/developing/book.md has the file's layout.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/book/frame.hpp"

namespace cathedral::book {

inline constexpr int placement_count = 56;

// Values are whole twentieths of a square, so that a book is the same on every machine.
inline constexpr int units_per_square = 20;
inline constexpr int highest_value = 1023;

// One move, as it looks in its position's frame.
struct Choice {
    Move move;
    std::optional<int> value;  // for the mover; none if the move was played but never searched
    int plays = 0;             // how often quick play chose it, scaled to fit a byte

    friend bool operator==(const Choice&, const Choice&) = default;
};

inline constexpr int deepest = 4;
inline constexpr int max_plays = 255;
inline constexpr std::size_t max_choices = 255;

struct Entry {
    int depth = 0;                // each step is four times the playouts
    std::vector<Choice> choices;  // best first

    void sort();

    friend bool operator==(const Entry&, const Entry&) = default;
};

// Self-play rounds, from the first mover's side.
struct Tally {
    std::int32_t rounds = 0;
    std::int32_t wins = 0;
    std::int32_t draws = 0;
    std::int32_t margins = 0;
    std::int32_t squared_margins = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

// Self-play starts from each placement, in the order of placements(), and from an empty city under `balanced`.
inline constexpr int start_count = placement_count + 1;
inline constexpr int balanced_start = placement_count;
inline constexpr int strength_count = 4;

struct Book {
    std::uint64_t seed = 1;
    std::uint32_t playouts = 20000;  // of a search at depth 0; all other work is in proportion
    std::uint32_t passes = 0;
    std::array<std::array<Tally, strength_count>, start_count> tallies{};
    std::map<Key, Entry> entries;

    std::uint64_t playouts_at_depth(int depth) const { return std::uint64_t{playouts} << (2 * depth); }

    // For each move of self-play: from 10 to 10,000 by default.
    std::uint64_t playouts_at_strength(int strength) const;

    friend bool operator==(const Book&, const Book&) = default;
};

// Where Light can put the cathedral, leaving out those that are another one turned.
const std::vector<Move>& placements();

std::string encode(const Book& book);
std::size_t encoded_size(const Entry& entry);

// Of any version, sound or damaged.
bool looks_like_book(std::string_view bytes);

// Throws InputError.
Book decode(std::string_view bytes);

// Empty in WebAssembly, where the page fetches the file when it is wanted.
const Book& built_in_book();

}  // namespace cathedral::book

namespace cathedral::embedded {

// The bytes of data/book.bin. Not in WebAssembly, where the page fetches them.
std::string_view book();

}  // namespace cathedral::embedded
