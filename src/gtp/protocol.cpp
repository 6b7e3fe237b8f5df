#include "gtp/protocol.hpp"

#include <algorithm>
#include <istream>
#include <ostream>

#include "base/input_error.hpp"
#include "base/strings.hpp"

namespace cathedral::gtp {

namespace {

// Drops the comment and control characters, and keeps one character more than a line may have.
std::string read_cleaned(std::istream& in) {
    constexpr unsigned char rubout = 127;
    std::string text;
    bool in_comment = false;
    for (char letter = 0; in.get(letter) && letter != '\n';) {
        in_comment = in_comment || letter == '#';
        const auto byte = static_cast<unsigned char>(letter == '\t' ? ' ' : letter);
        const bool counts = byte >= ' ' && byte != rubout && (byte != ' ' || !text.empty());
        if (counts && !in_comment && text.size() <= max_line_length) text += static_cast<char>(byte);
    }
    return text;
}

bool is_id(std::string_view word) { return word.find_first_not_of("0123456789") == std::string_view::npos; }

}  // namespace

std::optional<Line> read_line(std::istream& in) {
    while (in) {
        const std::string text = read_cleaned(in);
        const std::vector<std::string_view> words = split_words(text);
        if (words.empty()) continue;
        Line line{.too_long = text.size() > max_line_length};
        auto word = words.begin();
        if (is_id(*word)) line.id = *word++;
        if (word != words.end()) line.command = *word++;
        line.arguments = {word, words.end()};
        return line;
    }
    return std::nullopt;
}

void check_arguments(std::string_view command, std::string_view parameters, std::size_t given) {
    const std::size_t max = split_words(parameters).size();
    const std::size_t min = max - static_cast<std::size_t>(std::count(parameters.begin(), parameters.end(), '['));
    if (given < min || given > max)
        throw InputError("syntax error: " + std::string(command) + " takes " +
                         std::string(max == 0 ? "no arguments" : parameters));
}

void respond(std::ostream& out, const Line& line, const std::function<std::string()>& execute) {
    try {
        if (line.too_long) throw InputError("a line has at most " + std::to_string(max_line_length) + " characters");
        const std::string result = execute();
        out << '=' << line.id << ' ' << result;
    } catch (const InputError& error) {
        out << '?' << line.id << ' ' << error.what();
    }
    out << "\n\n" << std::flush;
}

}  // namespace cathedral::gtp
