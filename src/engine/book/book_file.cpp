#include <algorithm>

#include "base/input_error.hpp"
#include "base/random.hpp"
#include "engine/book/book.hpp"

namespace cathedral::book {

namespace {

constexpr std::string_view family = "cathedral book ";
constexpr std::string_view signature = "cathedral book 1\n";
constexpr int checksum_bytes = 8;

// A choice is 32 bits: 13 for the move, 11 for the value, with 0 for none, and 8 for the plays.
constexpr int value_shift = 13;
constexpr int plays_shift = 24;
constexpr int value_offset = highest_value + 1;
static_assert(Move::id_limit <= 1 << value_shift);

constexpr std::array tally_fields{&Tally::rounds, &Tally::wins, &Tally::draws, &Tally::margins,
                                  &Tally::squared_margins};

void put(std::string& bytes, std::uint64_t number, int size) {
    for (int index = 0; index < size; ++index) bytes += static_cast<char>(number >> (8 * index));
}

class Cursor {
public:
    explicit Cursor(std::string_view bytes, std::size_t at) : bytes_(bytes), at_(at) {}

    bool at_end() const { return at_ == bytes_.size(); }

    void expect(bool sound) const {
        if (!sound) throw InputError("book-damaged", "the book is damaged near byte {byte}", {{"byte", at_}});
    }

    std::uint64_t take(int size) {
        expect(at_ + size <= bytes_.size());
        std::uint64_t number = 0;
        for (int index = 0; index < size; ++index)
            number |= std::uint64_t{static_cast<unsigned char>(bytes_[at_++])} << (8 * index);
        return number;
    }

private:
    std::string_view bytes_;
    std::size_t at_;
};

std::uint64_t packed(const Choice& choice) {
    const int value = choice.value ? *choice.value + value_offset : 0;
    return choice.move.id() | value << value_shift | static_cast<std::uint64_t>(choice.plays) << plays_shift;
}

Choice take_choice(Cursor& cursor) {
    const std::uint64_t bits = cursor.take(4);
    const auto id = static_cast<int>(bits % (1 << value_shift));
    const auto value = static_cast<int>(bits % (1 << plays_shift) >> value_shift);
    cursor.expect(id < Move::id_limit);
    return {Move::from_id(id), value == 0 ? std::nullopt : std::optional(value - value_offset),
            static_cast<int>(bits >> plays_shift)};
}

Entry take_entry(Cursor& cursor) {
    Entry entry{.depth = static_cast<int>(cursor.take(1))};
    entry.choices.resize(cursor.take(1));
    std::generate(entry.choices.begin(), entry.choices.end(), [&] { return take_choice(cursor); });
    cursor.expect(entry.depth <= deepest && !entry.choices.empty() && entry.choices.front().value);
    return entry;
}

}  // namespace

std::string encode(const Book& book) {
    std::string bytes(signature);
    put(bytes, book.seed, 8);
    put(bytes, book.playouts, 4);
    put(bytes, book.passes, 4);
    for (const auto& start : book.tallies)
        for (const Tally& tally : start)
            for (const auto field : tally_fields) put(bytes, static_cast<std::uint32_t>(tally.*field), 4);
    for (const auto& [key, entry] : book.entries) {
        put(bytes, key, key_bytes);
        put(bytes, entry.depth, 1);
        put(bytes, entry.choices.size(), 1);
        for (const Choice& choice : entry.choices) put(bytes, packed(choice), 4);
    }
    put(bytes, checksum(bytes), checksum_bytes);
    return bytes;
}

std::size_t encoded_size(const Entry& entry) { return key_bytes + 2 + 4 * entry.choices.size(); }

bool looks_like_book(std::string_view bytes) { return bytes.starts_with(family); }

Book decode(std::string_view bytes) {
    if (!looks_like_book(bytes)) throw InputError("not-a-book", "this is not an opening book");
    if (!bytes.starts_with(signature))
        throw InputError("book-too-new", "the book is not of version 1: a newer program made it");
    const std::string_view contents = bytes.substr(0, bytes.size() - checksum_bytes);
    if (Cursor(bytes, contents.size()).take(checksum_bytes) != checksum(contents))
        throw InputError("book-checksum", "the book is damaged: its checksum is wrong");
    Cursor cursor(contents, signature.size());
    Book book;
    book.seed = cursor.take(8);
    book.playouts = static_cast<std::uint32_t>(cursor.take(4));
    book.passes = static_cast<std::uint32_t>(cursor.take(4));
    for (auto& start : book.tallies)
        for (Tally& tally : start)
            for (const auto field : tally_fields) tally.*field = static_cast<std::int32_t>(cursor.take(4));
    while (!cursor.at_end()) {
        const Key key = cursor.take(key_bytes);
        book.entries.emplace_hint(book.entries.end(), key, take_entry(cursor));
    }
    return book;
}

}  // namespace cathedral::book
