#include "base/problem.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/input_error.hpp"
#include "base/strings.hpp"

namespace cathedral {

namespace {

std::string text_of(const Argument& argument) {
    if (const auto* number = std::get_if<std::int64_t>(&argument.value)) return std::to_string(*number);
    if (const auto* text = std::get_if<std::string>(&argument.value)) return *text;
    return std::get<std::shared_ptr<const Problem>>(argument.value)->message();
}

std::string filled(std::string_view placeholder, const std::vector<Argument>& arguments) {
    const bool is_quoted = placeholder.starts_with('\'');
    if (is_quoted) placeholder = placeholder.substr(1, placeholder.size() - 2);
    const std::string name = lower_case(placeholder);
    const auto found =
        std::find_if(arguments.begin(), arguments.end(), [&](const Argument& each) { return each.name == name; });
    assert(found != arguments.end());
    std::string text = found != arguments.end() ? text_of(*found) : name;
    if (name != placeholder && !text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] -= 'a' - 'A';
    return is_quoted ? "'" + text + "'" : text;
}

// A user's text may be huge or no UTF-8, so an argument keeps only as much as a message shows, and in that form.
void make_excerpt(Argument& argument) {
    const std::string quoted = quote(text_of(argument));
    argument.value = quoted.substr(1, quoted.size() - 2);
}

}  // namespace

Argument::Argument(std::string_view key, std::string_view text) : name(key), value(std::string(text)) {}

Argument::Argument(std::string_view key, const Problem& problem)
    : name(key), value(std::make_shared<const Problem>(problem)) {}

Problem::Problem(std::string_view code, std::string_view wording, std::vector<Argument> arguments)
    : code_(code), arguments_(std::move(arguments)) {
    for (Argument& argument : arguments_)
        if (wording.find(std::string("{'").append(argument.name) + "'}") != std::string_view::npos)
            make_excerpt(argument);
    for (std::size_t open = wording.find('{'); open != std::string_view::npos; open = wording.find('{')) {
        const std::size_t close = wording.find('}', open);
        if (close == std::string_view::npos) break;
        message_.append(wording.substr(0, open)).append(filled(wording.substr(open + 1, close - open - 1), arguments_));
        wording.remove_prefix(close + 1);
    }
    message_ += wording;
}

InputError::InputError(const Problem& problem)
    : std::runtime_error(problem.message()), problem_(std::make_shared<const Problem>(problem)) {}

InputError::InputError(std::string_view code, std::string_view wording, std::vector<Argument> arguments)
    : InputError(Problem(code, wording, std::move(arguments))) {}

InputError::InputError(const std::string& message) : InputError("other", "{message}", {{"message", message}}) {}

}  // namespace cathedral
