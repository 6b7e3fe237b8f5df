// Numbers in as few bytes as they need: seven bits to a byte, lowest first, with the top bit set if more follow.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/input_error.hpp"

namespace cathedral::proof {

inline void put_number(std::string& bytes, std::uint64_t number) {
    for (; number >= 128; number >>= 7) bytes += static_cast<char>(number | 128);
    bytes += static_cast<char>(number);
}

inline void put_text(std::string& bytes, std::string_view text) {
    put_number(bytes, text.size());
    bytes += text;
}

// Throws InputError for bytes that run out, or a number that is too large.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    bool at_end() const { return rest_.empty(); }

    std::uint64_t number(std::uint64_t max = UINT64_MAX) {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const auto byte = static_cast<unsigned char>(take(1).front());
            value |= std::uint64_t{byte & 127U} << shift;
            if (byte < 128 && value <= max) return value;
            if (byte < 128) break;
        }
        throw InputError("a number is out of range");
    }

    std::string_view text() { return take(number()); }

private:
    std::string_view take(std::uint64_t size) {
        if (size > rest_.size()) throw InputError("it ends too soon");
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }

    std::string_view rest_;
};

}  // namespace cathedral::proof
