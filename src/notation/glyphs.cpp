#include "notation/glyphs.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/strings.hpp"

namespace cathedral {

namespace {

struct Likeness {
    char16_t first;
    char16_t last;
    char ascii;
};

// The letters at the end are Cyrillic.
constexpr std::array<Likeness, 24> likenesses{{
    {0x00a0, 0x00a0, ' '},  {0x2000, 0x200f, ' '}, {0x202f, 0x202f, ' '}, {0x3000, 0x3000, ' '}, {0x2010, 0x2015, '-'},
    {0x2212, 0x2212, '-'},  {0x2026, 0x2026, '.'}, {0x3002, 0x3002, '.'}, {0x3001, 0x3001, ','}, {0x2022, 0x2022, '*'},
    {0x2018, 0x2019, '\''}, {0x201c, 0x201e, '"'}, {0x00ab, 0x00ab, '"'}, {0x00bb, 0x00bb, '"'}, {0x2192, 0x2192, '>'},
    {0x2502, 0x2503, '|'},  {0x2500, 0x254b, '-'}, {0x0410, 0x0410, 'A'}, {0x0412, 0x0412, 'B'}, {0x0415, 0x0415, 'E'},
    {0x0421, 0x0421, 'C'},  {0x0430, 0x0430, 'a'}, {0x0435, 0x0435, 'e'}, {0x0441, 0x0441, 'c'},
}};

char ascii_like(std::string_view character) {
    unsigned code = static_cast<unsigned char>(character.front()) & 0x7fU >> character.size();
    for (const char letter : character.substr(1)) code = code << 6 | (static_cast<unsigned char>(letter) & 0x3fU);
    constexpr unsigned full_width_shift = 0xfee0;
    if (code >= full_width_shift + '!' && code <= full_width_shift + '~')
        return static_cast<char>(code - full_width_shift);
    for (const Likeness& likeness : likenesses)
        if (code >= likeness.first && code <= likeness.last) return likeness.ascii;
    return Glyphs::foreign;
}

}  // namespace

void Glyphs::read() {
    if (rest_.empty()) {
        size_ = 0;
        front_ = 0;
        is_capital_ = false;
        return;
    }
    const auto lead = static_cast<unsigned char>(rest_.front());
    size_ = std::clamp<std::size_t>(std::countl_one(lead), 1, rest_.size());
    front_ = lead < 0x80 ? rest_.front() : size_ == 1 ? foreign : ascii_like(rest_.substr(0, size_));
    if (lead < ' ' && front_ != '\t' && front_ != '\n') front_ = ' ';
    is_capital_ = front_ >= 'A' && front_ <= 'Z';
    if (is_capital_) front_ = static_cast<char>(front_ - 'A' + 'a');
}

bool Glyphs::is_in_word() const { return is_letter(front_) || is_digit(front_) || front_ == foreign; }

bool Glyphs::take(char letter) {
    if (front_ != letter) return false;
    advance();
    return true;
}

int Glyphs::take_all(std::string_view letters) {
    int taken = 0;
    for (; is_any_of(letters); advance()) ++taken;
    return taken;
}

}  // namespace cathedral
