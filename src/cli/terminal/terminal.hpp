// Standard input and output, as a person or a script uses them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/terminal/canvas.hpp"

namespace cathedral::cli {

inline constexpr std::size_t max_typed_line_length = 1000;

// No colour in a pipe, under NO_COLOR or on a dumb terminal. The width is read anew at each call.
Style output_style();

bool input_is_terminal();

// Prints the text, broken between words to fit the terminal.
void say(std::string_view text);

// Shows the text, on a terminal that can take it back, until the next call. Empty text takes it back.
void show_waiting(std::string_view text);

// The line, trimmed; empty at the end of the input. An overlong line is refused and asked again.
std::optional<std::string> ask_exactly(std::string_view prompt);

// The same in lower case.
std::optional<std::string> ask(std::string_view prompt);

}  // namespace cathedral::cli
