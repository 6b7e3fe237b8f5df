#include "cli/terminal/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "base/strings.hpp"

namespace cathedral::cli {

namespace {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? lower_case(value) : "";
}

// With no locale at all, as in a container, the terminal is nearly always UTF-8 all the same.
bool speaks_utf8() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"})
        if (const std::string locale = environment(name); !locale.empty())
            return locale.find("utf") != std::string::npos;
    return true;
}

// Keeps one character more than a line may have.
std::optional<std::string> read_line() {
    std::string line;
    for (char letter = 0; std::cin.get(letter) && letter != '\n';)
        if (line.size() <= max_typed_line_length) line += letter;
    if (line.empty() && !std::cin) return std::nullopt;
    return line;
}

// A terminal has shown what was typed; a transcript from a pipe needs it written.
void echo(std::string line) {
    std::erase_if(line, [](char letter) { return letter < ' ' || letter > '~'; });
    if (!input_is_terminal() || isatty(STDOUT_FILENO) == 0) std::cout << line << '\n';
}

}  // namespace

Style output_style() {
    Style style;
    if (isatty(STDOUT_FILENO) == 0) return style;
    style.colour = environment("NO_COLOR").empty() && environment("TERM") != "dumb";
    style.blocks = style.colour && speaks_utf8();
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) style.columns = size.ws_col;
    return style;
}

bool input_is_terminal() { return isatty(STDIN_FILENO) != 0; }

void say(std::string_view text) {
    // A pipe gets whole sentences, which are easier to search.
    const std::size_t width = isatty(STDOUT_FILENO) != 0 ? output_style().columns : text.size();
    while (text.size() > width) {
        const std::size_t space = text.rfind(' ', width);
        if (space == std::string_view::npos) break;
        std::cout << text.substr(0, space) << '\n';
        text.remove_prefix(space + 1);
    }
    std::cout << text << '\n';
}

void show_waiting(std::string_view text) {
    if (output_style().colour) std::cout << "\r\x1b[K" << text << std::flush;
}

std::optional<std::string> ask_exactly(std::string_view prompt) {
    const bool bold = output_style().colour;
    while (std::cout << (bold ? "\x1b[1m" : "") << prompt << (bold ? "\x1b[0m " : " ") << std::flush) {
        const std::optional<std::string> line = read_line();
        if (!line) break;
        echo(*line);
        if (line->size() <= max_typed_line_length) return std::string(trim(*line));
        say("A line has at most " + std::to_string(max_typed_line_length) + " characters.");
    }
    std::cout << '\n';
    return std::nullopt;
}

std::optional<std::string> ask(std::string_view prompt) {
    const std::optional<std::string> line = ask_exactly(prompt);
    return line ? std::optional(lower_case(*line)) : std::nullopt;
}

}  // namespace cathedral::cli
