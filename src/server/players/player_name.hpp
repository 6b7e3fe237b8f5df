// A player's name, which unlike a guest's must be there and must be unique.
#pragma once

#include <string>
#include <string_view>

namespace cathedral::server {

// With one plain space between words, and none around them. The text must be valid UTF-8. Throws Refused.
std::string player_name_from(std::string_view typed);

// What two names share if they differ only in case, in marks that can't be seen, in how an accent is encoded, or in a
// Greek or Cyrillic letter that looks like a Latin one. It is stored, so a change to it needs a migration.
std::string name_key_of(std::string_view name);

}  // namespace cathedral::server
