// What is wrong, as a code with its arguments for a front end that has its own words, and in English for the others.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cathedral {

class Problem;

// A number, some text, or another problem, such as the cause of an error at some line.
struct Argument {
    template <std::integral Integer>
    Argument(std::string_view key, Integer number) : name(key), value(static_cast<std::int64_t>(number)) {}

    Argument(std::string_view key, std::string_view text);
    Argument(std::string_view key, const Problem& problem);

    std::string_view name;
    std::variant<std::int64_t, std::string, std::shared_ptr<const Problem>> value;
};

class Problem {
public:
    // The code and the arguments' names are literals. In the wording, `{name}` stands for an argument, `{Name}` for the
    // same with a capital, and `{'name'}` for a user's text, which is quoted.
    Problem(std::string_view code, std::string_view wording, std::vector<Argument> arguments = {});

    std::string_view code() const { return code_; }

    const std::vector<Argument>& arguments() const { return arguments_; }

    const std::string& message() const { return message_; }

private:
    std::string_view code_;
    std::vector<Argument> arguments_;
    std::string message_;
};

}  // namespace cathedral
