#include "base/input_error.hpp"

namespace cathedral {

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 40;
    constexpr std::string_view hex_digits = "0123456789abcdef";
    std::string result = "'";
    for (const char letter : text.substr(0, longest)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= ' ' && byte <= '~')
            result += letter;
        else
            result += {'\\', 'x', hex_digits[byte >> 4], hex_digits[byte & 15]};
    }
    return result + (text.size() > longest ? "...'" : "'");
}

}  // namespace cathedral
