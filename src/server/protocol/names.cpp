#include "server/protocol/names.hpp"

#include <algorithm>
#include <boost/regex/pending/unicode_iterator.hpp>
#include <initializer_list>
#include <string>
#include <utility>

namespace cathedral::server {

namespace {

bool is_within(char32_t letter, std::initializer_list<std::pair<char32_t, char32_t>> ranges) {
    return std::any_of(ranges.begin(), ranges.end(),
                       [&](const auto& range) { return letter >= range.first && letter <= range.second; });
}

bool is_control(char32_t letter) { return is_within(letter, {{0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x2029}}); }

// Unicode's Bidi_Control.
bool is_direction_mark(char32_t letter) {
    return is_within(letter, {{0x61C, 0x61C}, {0x200E, 0x200F}, {0x202A, 0x202E}, {0x2066, 0x2069}});
}

bool is_visible(char32_t letter) { return !is_invisible(letter) && !is_blank(letter); }

// How many of the invisible characters at the start of `rest` shape the visible one before them.
std::size_t shaping_after(char32_t base, std::u32string_view rest) {
    const auto next_is = [&](std::size_t index, char32_t first, char32_t last) {
        return index < rest.size() && is_within(rest[index], {{first, last}});
    };
    // The flags of England, Scotland and Wales are a black flag, some tags and a tag that ends them.
    if (base == 0x1F3F4 && next_is(0, 0xE0030, 0xE007A)) {
        std::size_t tags = 0;
        while (next_is(tags, 0xE0030, 0xE007A)) ++tags;
        return next_is(tags, 0xE007F, 0xE007F) ? tags + 1 : 0;
    }
    if (base < 0x80) return next_is(0, 0xFE0F, 0xFE0F) && next_is(1, 0x20E3, 0x20E3) ? 1 : 0;  // a keycap
    // Thai, Lao, Burmese and Khmer part their words with a space of no width.
    if (next_is(0, 0x200B, 0x200B))
        return is_within(base, {{0xE00, 0xEFF}, {0x1000, 0x109F}, {0x1780, 0x17FF}}) ? 1 : 0;

    // A selector picks a form of an emoji, an ideograph or a Mongolian letter.
    std::size_t count =
        next_is(0, 0xFE00, 0xFE0F) || next_is(0, 0xE0100, 0xE01EF) || next_is(0, 0x180B, 0x180F) ? 1 : 0;
    // Joiners are spelling in emoji, and from Hebrew on: in Persian, Hindi, Sinhala and Malayalam, say.
    constexpr char32_t first_hebrew = 0x590;
    if (base >= first_hebrew && (next_is(count, 0x200C, 0x200D) || next_is(count, 0x34F, 0x34F))) ++count;
    return count;
}

}  // namespace

bool is_invisible(char32_t letter) {
    return is_within(letter, {{0xAD, 0xAD},
                              {0x34F, 0x34F},
                              {0x115F, 0x1160},
                              {0x17B4, 0x17B5},
                              {0x180B, 0x180F},
                              {0x200B, 0x200F},
                              {0x2060, 0x206F},
                              {0x3164, 0x3164},
                              {0xFE00, 0xFE0F},
                              {0xFEFF, 0xFEFF},
                              {0xFFA0, 0xFFA0},
                              {0xFFF0, 0xFFFC},
                              {0x1BCA0, 0x1BCA3},
                              {0x1D173, 0x1D17A},
                              {0xE0000, 0xE0FFF}});
}

bool is_blank(char32_t letter) {
    return is_within(letter, {{0x20, 0x20},
                              {0xA0, 0xA0},
                              {0x1680, 0x1680},
                              {0x2000, 0x200A},
                              {0x202F, 0x202F},
                              {0x205F, 0x205F},
                              {0x2800, 0x2800},
                              {0x3000, 0x3000},
                              {0x1D159, 0x1D159}});
}

std::u32string letters_of(std::string_view text) {
    using Decoder = boost::u8_to_u32_iterator<const char*, char32_t>;
    return {Decoder(text.data()), Decoder(text.data() + text.size())};
}

std::optional<Problem> fault_in_name(std::string_view name, std::size_t max_length) {
    const std::u32string letters = letters_of(name);
    if (letters.size() > max_length)
        return Problem("name-too-long", "`name` may have {max} characters", {{"max", max_length}});
    if (std::any_of(letters.begin(), letters.end(), is_control))
        return Problem("name-control", "`name` has a control character");
    if (std::any_of(letters.begin(), letters.end(), is_direction_mark))
        return Problem("name-direction", "`name` has a hidden mark that changes the direction of text");
    if (!letters.empty() && std::none_of(letters.begin(), letters.end(), is_visible))
        return Problem("name-blank", "`name` has no visible character");
    for (std::size_t index = 0; index < letters.size(); ++index) {
        if (is_invisible(letters[index])) return Problem("name-invisible", "`name` has an invisible character");
        if (!is_blank(letters[index]))
            index += shaping_after(letters[index], std::u32string_view(letters).substr(index + 1));
    }
    return std::nullopt;
}

}  // namespace cathedral::server
