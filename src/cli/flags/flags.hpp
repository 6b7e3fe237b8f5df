// A subcommand's flags as plain data, so that only main.cpp has to compile CLI11.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/numbers.hpp"

namespace cathedral::cli {

struct Flag {
    std::string name;   // `--threads`, or `DEPTH` for a positional argument
    std::string value;  // what --help calls its value; empty for a switch
    std::string help;
    std::function<void(const std::string&)> set;  // may throw InputError, which gets the flag's name put before it
    bool required = false;
    bool repeats = false;               // may be given several times, each of which calls `set`
    std::vector<std::string> excludes;  // the names of earlier flags that can't be given with it
    std::string range;                  // `1 to 8` for a number, for the manual
};

// A target must outlive the parsing. One that isn't a std::optional holds the default, which --help shows.
class Flags {
public:
    // For a value that needs a parser of its own.
    Flag& add(std::string_view name, std::string_view value, std::string_view help,
              std::function<void(const std::string&)> set);

    Flag& toggle(std::string_view name, bool& target, std::string_view help);
    Flag& text(std::string_view name, std::string_view value, std::string& target, std::string_view help);
    Flag& text(std::string_view name, std::string_view value, std::optional<std::string>& target,
               std::string_view help);
    Flag& real(std::string_view name, std::string_view value, double& target, double least, double most,
               std::string_view help);
    Flag& real(std::string_view name, std::string_view value, std::optional<double>& target, double least, double most,
               std::string_view help);

    template <class Integer>
    Flag& integer(std::string_view name, std::string_view value, Integer& target, std::type_identity_t<Integer> least,
                  std::type_identity_t<Integer> most, std::string_view help) {
        const auto set = [&target, least, most](const std::string& given) {
            target = parse_integer(given, least, most);
        };
        return with_range(add(name, value, with_default(help, std::to_string(target)), set), std::to_string(least),
                          std::to_string(most));
    }

    template <class Integer>
    Flag& integer(std::string_view name, std::string_view value, std::optional<Integer>& target,
                  std::type_identity_t<Integer> least, std::type_identity_t<Integer> most, std::string_view help) {
        const auto set = [&target, least, most](const std::string& given) {
            target = parse_integer(given, least, most);
        };
        return with_range(add(name, value, help, set), std::to_string(least), std::to_string(most));
    }

    const std::deque<Flag>& all() const { return flags_; }

private:
    static std::string with_default(std::string_view help, const std::string& value);
    static Flag& with_range(Flag& flag, const std::string& least, const std::string& most);

    std::deque<Flag> flags_;  // not a vector, so that the references handed out stay good
};

}  // namespace cathedral::cli
