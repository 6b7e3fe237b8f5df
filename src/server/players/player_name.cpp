#include "server/players/player_name.hpp"

#include <array>
#include <boost/regex/pending/unicode_iterator.hpp>

#include "server/game/refused.hpp"
#include "server/players/accents.hpp"
#include "server/protocol/names.hpp"

namespace cathedral::server {

namespace {

// Every `step`th letter from `first` to `last` is a capital, and the first one's small letter is `small`.
struct Capitals {
    char32_t first;
    char32_t last;
    char32_t small;
    char32_t step = 1;
};

// Latin, Greek, Cyrillic, Armenian and Georgian. The C library's tables would differ from one host to the next.
constexpr auto capital_runs = std::to_array<Capitals>({
    {'A', 'Z', 'a'},          {0xC0, 0xD6, 0xE0},          {0xD8, 0xDE, 0xF8},
    {0x100, 0x12E, 0x101, 2}, {0x132, 0x136, 0x133, 2},    {0x139, 0x147, 0x13A, 2},
    {0x14A, 0x176, 0x14B, 2}, {0x178, 0x178, 0xFF},        {0x179, 0x17D, 0x17A, 2},
    {0x186, 0x186, 0x254},    {0x18F, 0x18F, 0x259},       {0x190, 0x190, 0x25B},
    {0x1A0, 0x1A4, 0x1A1, 2}, {0x1AF, 0x1AF, 0x1B0},       {0x1CD, 0x1DB, 0x1CE, 2},
    {0x1DE, 0x1EE, 0x1DF, 2}, {0x1F4, 0x1F4, 0x1F5},       {0x1F8, 0x21E, 0x1F9, 2},
    {0x222, 0x232, 0x223, 2}, {0x386, 0x386, 0x3AC},       {0x388, 0x38A, 0x3AD},
    {0x38C, 0x38C, 0x3CC},    {0x38E, 0x38F, 0x3CD},       {0x391, 0x3AB, 0x3B1},
    {0x400, 0x40F, 0x450},    {0x410, 0x42F, 0x430},       {0x460, 0x480, 0x461, 2},
    {0x48A, 0x4BE, 0x48B, 2}, {0x4C1, 0x4CD, 0x4C2, 2},    {0x4D0, 0x52E, 0x4D1, 2},
    {0x531, 0x556, 0x561},    {0x1C90, 0x1CBA, 0x10D0},    {0x1E00, 0x1E94, 0x1E01, 2},
    {0x1E9E, 0x1E9E, 0xDF},   {0x1EA0, 0x1EFE, 0x1EA1, 2},
});

// Small letters, each above the one that it or its capital can pass for.
constexpr std::u32string_view look_alikes = U"авекмнорстухѕіјαβεζηικμνορτυχςıİ";
constexpr std::u32string_view plain_forms = U"abekmhopctyxsijabezhikmnoptyxσii";
static_assert(look_alikes.size() == plain_forms.size());

char32_t small_letter(char32_t letter) {
    if (letter >= U'！' && letter <= U'～') letter -= U'！' - U'!';
    for (const auto& [first, last, small, step] : capital_runs) {
        if (letter < first || letter > last || (letter - first) % step != 0) continue;
        return small + (letter - first);
    }
    return letter;
}

char32_t plain_form_of(char32_t letter) {
    const std::size_t index = look_alikes.find(letter);
    return index == std::u32string_view::npos ? letter : plain_forms[index];
}

std::string utf8_of(const std::u32string& letters) {
    using Encoder = boost::u32_to_u8_iterator<std::u32string::const_iterator, char>;
    return {Encoder(letters.begin()), Encoder(letters.end())};
}

}  // namespace

std::string player_name_from(std::string_view typed) {
    std::u32string letters;
    for (const char32_t letter : letters_of(typed))
        if (!is_blank(letter))
            letters += letter;
        else if (!letters.empty() && letters.back() != ' ')
            letters += ' ';
    if (letters.ends_with(' ')) letters.pop_back();
    if (letters.empty()) throw Refused(Code::bad_request, Problem("name-empty", "choose a name"));
    std::string name = utf8_of(letters);
    if (const auto fault = fault_in_name(name)) throw Refused(Code::bad_request, *fault);
    return name;
}

std::string name_key_of(std::string_view name) {
    std::u32string small;
    for (const char32_t letter : letters_of(name))
        if (!is_invisible(letter)) small += small_letter(letter);
    constexpr char32_t dot_above = 0x307;  // which an i has anyway
    std::u32string key;
    for (const char32_t letter : decomposed(small))
        if (letter != dot_above || !key.ends_with(U'i')) key += plain_form_of(letter);
    return utf8_of(key);
}

}  // namespace cathedral::server
