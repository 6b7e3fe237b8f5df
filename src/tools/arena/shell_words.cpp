#include "tools/arena/shell_words.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/strings.hpp"

namespace cathedral::arena {

namespace {

constexpr std::string_view separators = ";&|()`\n";

bool is_one_of(char letter, std::string_view letters) { return letters.find(letter) != std::string_view::npos; }

bool is_name_letter(char letter) { return is_letter(letter) || is_digit(letter) || letter == '_'; }

}  // namespace

bool is_variable_name(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), is_name_letter);
}

std::optional<ShellWord> ShellWords::next() {
    while (!rest_.empty()) {
        if (skip(" ") || skip("\t") || skip("<")) continue;
        if (skip(">")) {
            rest_.remove_prefix(std::min(rest_.find_first_not_of(">&| \t"), rest_.size()));
            take_word();
        } else if (is_one_of(rest_.front(), separators)) {
            rest_.remove_prefix(1);
            starts_command_ = true;
        } else {
            return ShellWord{take_word(), std::exchange(starts_command_, false)};
        }
    }
    return std::nullopt;
}

std::string ShellWords::value_of(const std::string& variable) const {
    if (const auto found = variables_.find(variable); found != variables_.end()) return found->second;
    const char* value = std::getenv(variable.c_str());
    return value == nullptr ? "" : value;
}

bool ShellWords::skip(std::string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
}

std::string_view ShellWords::take_until(std::string_view end) {
    const std::string_view taken = rest_.substr(0, rest_.find(end));
    rest_.remove_prefix(taken.size());
    skip(end);
    return taken;
}

std::string ShellWords::take_word() {
    std::string word = skip("~/") ? value_of("HOME") + "/" : "";
    bool quoted = false;
    while (!rest_.empty() && (quoted || !(is_one_of(rest_.front(), separators) || is_one_of(rest_.front(), " \t<>")))) {
        if (skip("\"")) {
            quoted = !quoted;
        } else if (!quoted && skip("'")) {
            word += take_until("'");
        } else if (skip("$")) {
            word += take_expansion();
        } else if (!skip("\\\n")) {
            if (rest_.size() > 1 && (!quoted || is_one_of(rest_[1], "\"\\$`"))) skip("\\");
            word += rest_.front();
            rest_.remove_prefix(1);
        }
    }
    return word;
}

// What follows a $. Any other command in brackets is left to be read as one.
std::string ShellWords::take_expansion() {
    if (skip("(pwd)")) return value_of("PWD");
    if (skip("((")) {
        take_until("))");
        return "0";
    }
    if (skip("{")) {
        const std::string_view inside = take_until("}");
        const std::size_t fallback = inside.find(":-");
        const std::string value = value_of(std::string(inside.substr(0, fallback)));
        return value.empty() && fallback != std::string_view::npos ? std::string(inside.substr(fallback + 2)) : value;
    }
    const std::string name(rest_.begin(), std::find_if_not(rest_.begin(), rest_.end(), is_name_letter));
    rest_.remove_prefix(name.size());
    return name.empty() ? "$" : value_of(name);
}

}  // namespace cathedral::arena
