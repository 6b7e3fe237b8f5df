#include "records/source.hpp"

#include <algorithm>

namespace cathedral::records {

namespace {

constexpr std::size_t max_warnings = 20;

// U+00A0, U+2000 to U+200F and U+202F.
std::size_t wide_blank_at(std::string_view text) {
    if (text.starts_with("\xc2\xa0")) return 2;
    if (text.size() < 3 || !text.starts_with("\xe2\x80")) return 0;
    const auto last = static_cast<unsigned char>(text[2]);
    return last <= 0x8f || last == 0xaf ? 3 : 0;
}

std::string_view without_final_blanks(std::string_view text) {
    for (std::size_t size = 1; size <= std::min<std::size_t>(3, text.size()); ++size) {
        if (blanks_at(text.substr(text.size() - size)) < size) continue;
        text.remove_suffix(size);
        size = 0;
    }
    return text;
}

}  // namespace

void Notes::warn(std::size_t line, const Problem& cause) {
    if (warnings.size() > max_warnings) return;
    warnings.push_back(
        warnings.size() < max_warnings
            ? at_line(line, cause)
            : Problem("more-warnings", "there are more warnings, from line {line} on", {{"line", line}}));
}

Problem at_line(std::size_t line, const Problem& cause) {
    return Problem("at-line", "line {line}: {cause}", {{"line", line}, {"cause", cause}});
}

InputError error_at(std::size_t line, const Problem& cause) { return InputError(at_line(line, cause)); }

InputError error_at(std::size_t line, std::size_t move_number, std::string_view move, const Problem& cause) {
    return InputError("at-move", "line {line}, move {move}, {'text'}: {cause}",
                      {{"line", line}, {"move", move_number}, {"text", move}, {"cause", cause}});
}

void require_skipped(const Position& position, Colour colour) {
    if (position.to_move() == colour)
        throw InputError("pass-with-move", "{Colour} has a legal move here, and nobody may pass by choice",
                         {{"colour", name_of(colour)}});
}

void LineCursor::advance() {
    at_end_ = rest_.empty();
    const std::size_t length = std::min(rest_.find('\n'), rest_.size());
    line_ = rest_.substr(0, length);
    while (line_.substr(blanks_at(line_)).starts_with('>')) line_.remove_prefix(blanks_at(line_) + 1);
    onward_ = rest_.substr(length - line_.size());
    line_ = without_blanks(line_);
    rest_.remove_prefix(std::min(length + 1, rest_.size()));
    ++number_;
}

std::size_t blanks_at(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size()) {
        if (static_cast<unsigned char>(text[size]) <= ' ')
            ++size;
        else if (const std::size_t wide = wide_blank_at(text.substr(size)); wide > 0)
            size += wide;
        else
            break;
    }
    return size;
}

std::string_view without_blanks(std::string_view text) { return without_final_blanks(text.substr(blanks_at(text))); }

std::string with_plain_spaces(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t blanks = blanks_at(text);
        plain += blanks > 0 ? ' ' : text.front();
        text.remove_prefix(std::max<std::size_t>(blanks, 1));
    }
    return plain;
}

}  // namespace cathedral::records
