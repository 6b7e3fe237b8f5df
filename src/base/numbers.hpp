// Numbers as users write them.
#pragma once

#include <charconv>
#include <string>
#include <string_view>

#include "base/input_error.hpp"

namespace cathedral {

// Both throw InputError, which names the range, for anything else.

template <class Integer>
Integer parse_integer(std::string_view text, Integer least, Integer most) {
    Integer value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc() || stop != end || value < least || value > most)
        throw InputError("expected a whole number from " + std::to_string(least) + " to " + std::to_string(most) +
                         ", not " + quote(text));
    return value;
}

double parse_real(std::string_view text, double least, double most);

}  // namespace cathedral
