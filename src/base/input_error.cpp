#include "base/input_error.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace cathedral {

namespace {

// How many bytes the first character has, or 0 if it is not UTF-8 or could steer a terminal.
std::size_t printable_size(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return lead >= ' ' && lead <= '~' ? 1 : 0;
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size < 2 || size > std::min<std::size_t>(4, text.size())) return 0;
    char32_t code = lead & 0x7fU >> size;
    for (const char letter : text.substr(1, size - 1)) {
        if (static_cast<unsigned char>(letter) >> 6 != 2) return 0;
        code = code << 6 | (static_cast<unsigned char>(letter) & 0x3fU);
    }
    constexpr std::array<char32_t, 5> min_code{0, 0, 0xa0, 0x800, 0x10000};
    const bool is_character = code >= min_code[size] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    const bool reorders_line = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return is_character && !reorders_line ? size : 0;
}

}  // namespace

std::string quote(std::string_view text) {
    constexpr int max_characters = 40;
    constexpr std::string_view hex_digits = "0123456789abcdef";
    std::string result = "'";
    for (int characters = 0; characters < max_characters && !text.empty(); ++characters) {
        const std::size_t size = printable_size(text);
        const auto byte = static_cast<unsigned char>(text.front());
        if (size > 0)
            result += text.substr(0, size);
        else if (byte == '\t')
            result += ' ';
        else
            result += {'\\', 'x', hex_digits[byte >> 4], hex_digits[byte & 15]};
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return result + (text.empty() ? "'" : "...'");
}

}  // namespace cathedral
