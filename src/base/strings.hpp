// The little string handling that every parser of ours needs. ASCII only, whatever the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cathedral {

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

constexpr bool is_letter(char letter) { return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z'); }

std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);

// For UTF-8: on one line, and with nothing that could steer a terminal. U+0080 to U+009F are controls too.
std::string without_controls(std::string_view text);

// Empty fields are kept, and each field is trimmed.
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> split_words(std::string_view text);

std::optional<int> parse_int(std::string_view text);

}  // namespace cathedral
