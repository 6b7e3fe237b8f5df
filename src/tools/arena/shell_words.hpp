// Splits a command into words as /bin/sh does, as far as that can be done without running anything.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace cathedral::arena {

struct ShellWord {
    std::string text;  // without its quotes, and with ~ and variables replaced
    bool starts_command = false;
};

// Leaves out the files to which output is redirected. A comment's words are read like any others.
class ShellWords {
public:
    using Variables = std::map<std::string, std::string>;

    // The variables come before the environment's, and may change between words.
    ShellWords(std::string_view command, const Variables& variables) : rest_(command), variables_(variables) {}

    std::optional<ShellWord> next();

    std::string value_of(const std::string& variable) const;

private:
    bool skip(std::string_view start);
    std::string_view take_until(std::string_view end);
    std::string take_word();
    std::string take_expansion();

    std::string_view rest_;
    const Variables& variables_;
    bool starts_command_ = true;
};

bool is_variable_name(std::string_view text);

}  // namespace cathedral::arena
