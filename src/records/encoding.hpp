// A file's bytes as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/problem.hpp"

namespace cathedral::records {

// The platform's conversion: iconv.cpp has it, and in a browser the binding does. What is not valid becomes U+FFFD.
// Empty if the encoding is not known.
std::optional<std::string> to_utf8(const std::string& encoding, std::string_view bytes);

struct Text {
    std::string utf8;                // lines end in \n alone, and there is no byte-order mark
    std::optional<Problem> warning;  // if an encoding had to be assumed
};

// UTF-16 or UTF-8, or else what each game's CA names, or else Windows-1252. Throws InputError for what is not text.
Text decode_text(std::string_view bytes);

}  // namespace cathedral::records
