// What a player may be called.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/problem.hpp"

namespace cathedral::server {

// The text must be valid UTF-8.
std::u32string letters_of(std::string_view text);

// It must be valid UTF-8. The empty name is fine.
std::optional<Problem> fault_in_name(std::string_view name, std::size_t max_length = 24);

// Unicode's Default_Ignorable_Code_Point, and the marks for annotations and objects.
bool is_invisible(char32_t letter);

// Unicode's spaces, the empty Braille cell and the null notehead.
bool is_blank(char32_t letter);

}  // namespace cathedral::server
