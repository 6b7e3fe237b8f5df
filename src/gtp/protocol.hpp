// The framing of the Go Text Protocol, version 2. It knows no command.
#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cathedral::gtp {

// Not counting a comment.
inline constexpr std::size_t max_line_length = 4096;

inline constexpr int max_int = 2'147'483'647;

using Arguments = std::vector<std::string>;

struct Line {
    std::string id;
    std::string command;
    Arguments arguments;
    bool too_long = false;
};

// The next line that isn't blank or a comment; empty at the end of the input.
std::optional<Line> read_line(std::istream& in);

// `parameters` has a word for each, with the optional ones in brackets. Throws InputError for too few or too many.
void check_arguments(std::string_view command, std::string_view parameters, std::size_t given);

// Writes what `execute` returns as a success, or the InputError that it throws as a failure.
void respond(std::ostream& out, const Line& line, const std::function<std::string()>& execute);

}  // namespace cathedral::gtp
