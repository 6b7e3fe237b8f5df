#include "tools/tournament/entrants.hpp"

#include <algorithm>
#include <utility>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "json/json.hpp"

namespace cathedral::tournament {

namespace {

// U+202A to U+202E and U+2066 to U+2069 would reverse the figures that follow the name.
bool overrides_direction(std::string_view name) {
    for (std::size_t at = 0; at < name.size(); ++at) {
        const std::string_view letter = name.substr(at, 3);
        if ((letter >= "\xe2\x80\xaa" && letter <= "\xe2\x80\xae") ||  // NOLINT(misc-misleading-bidirectional)
            (letter >= "\xe2\x81\xa6" && letter <= "\xe2\x81\xa9"))    // NOLINT(misc-misleading-bidirectional)
            return true;
    }
    return false;
}

void check_name(std::string_view name) {
    if (name.size() > max_name_bytes)
        throw InputError("the name " + quote(name) + " is over the limit of " + std::to_string(max_name_bytes) +
                         " bytes");
    if (valid_utf8(name) != name || without_controls(name) != name || overrides_direction(name))
        throw InputError("the name " + quote(valid_utf8(name)) + " has a control character, or is not UTF-8");
}

// A line that is copied from a web page may have no-break spaces, at which a shell doesn't split.
std::string with_ordinary_spaces(std::string_view text) {
    std::string plain(text);
    for (std::size_t at = 0; (at = plain.find("\xc2\xa0", at)) != std::string::npos;) plain.replace(at, 2, " ");
    return plain;
}

// As in `./bot --depth=3`, where the name was forgotten.
bool ends_with_flag(std::string_view name) {
    const std::vector<std::string_view> words = split_words(name);
    return words.size() > 1 && words.back().starts_with('-');
}

}  // namespace

Entrant anchor(int level) {
    const std::string digits = std::to_string(level);
    return {"level " + digits, "\"$CATHEDRAL\" gtp --level " + digits + " --seed {seed}", level};
}

Entrant parse_entrant(std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::string_view name = trim(text.substr(0, equals));
    if (equals == std::string_view::npos || name.empty() || ends_with_flag(name))
        throw InputError("expected a name, = and a command, such as 'ada=python3 bot.py', not " + quote(text));
    check_name(name);
    const std::string_view command = trim(text.substr(equals + 1));
    if (command.empty()) throw InputError(quote(name) + " has no command after the =");
    if (valid_utf8(command) != command) throw InputError("the command of " + quote(name) + " is not UTF-8");
    return {std::string(name), std::string(command)};
}

void add_entrant(std::vector<Entrant>& entrants, Entrant entrant) {
    if (std::any_of(entrants.begin(), entrants.end(), [&](const Entrant& other) { return other.name == entrant.name; }))
        throw InputError("two bots are called " + quote(entrant.name));
    if (entrants.size() == max_entrants)
        throw InputError("a tournament has at most " + std::to_string(max_entrants) + " bots");
    entrants.push_back(std::move(entrant));
}

void add_entrants(std::vector<Entrant>& entrants, std::string_view text) {
    int number = 0;
    const std::string plain = with_ordinary_spaces(text);
    for (const std::string_view line : split(plain, '\n')) {
        ++number;
        if (line.empty() || line.starts_with('#')) continue;
        try {
            add_entrant(entrants, parse_entrant(line));
        } catch (const InputError& error) {
            throw InputError("line " + std::to_string(number) + ": " + error.what());
        }
    }
}

}  // namespace cathedral::tournament
