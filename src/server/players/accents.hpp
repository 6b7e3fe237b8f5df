#pragma once

#include <string>
#include <string_view>

namespace cathedral::server {

// Writes each small Latin, Greek or Cyrillic letter, kana and Korean syllable as its parts, with the accents in one
// order. So the ways of typing a word give one text, much as with Unicode's form NFD.
std::u32string decomposed(std::u32string_view letters);

}  // namespace cathedral::server
