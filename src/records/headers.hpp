// The lines of a list that say something of the game, such as `Rules: tabletop`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cathedral::records {

// In bytes. Every later round gets a copy.
inline constexpr std::size_t max_list_name_length = 1000;

struct HeaderLine {
    std::string key;  // one of dark, light, date, rules, first, position, rows, result and game
    std::string value;
};

// The key that the text names, or empty.
std::string header_key(std::string_view text);

// Two cells of a table will do as well.
std::optional<HeaderLine> header_in(std::string_view line);

}  // namespace cathedral::records
