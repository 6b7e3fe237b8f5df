#include "records/cells.hpp"

#include <algorithm>

namespace cathedral::records {

namespace {

constexpr std::size_t max_row_bytes = 100'000;
constexpr std::size_t max_cells = 1000;

// The quotation mark that ends the cell which the first one opens, or 0.
std::size_t closing_quote(std::string_view text, char separator) {
    std::size_t at = text.find('"', 1);
    while (at != std::string_view::npos && text.substr(at + 1).starts_with('"')) at = text.find('"', at + 2);
    if (at == std::string_view::npos) return 0;
    const std::size_t next = text.find_first_not_of(' ', at + 1);
    return next == std::string_view::npos || text[next] == separator || text[next] == '\n' ? at : 0;
}

}  // namespace

std::string Cell::unescaped() const {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        at += text.compare(at, 2, is_quoted ? "\"\"" : "\\|") == 0 ? 1 : 0;
        plain += text[at];
    }
    return plain;
}

std::vector<Cell> take_cells(LineCursor& lines, char separator) {
    if (lines.line().size() > max_row_bytes) return {};
    std::string_view rest = lines.onward().substr(0, 2 * max_row_bytes);
    if (separator == '|' && lines.line().starts_with('|')) rest.remove_prefix(rest.find('|') + 1);
    std::vector<Cell> cells;
    std::size_t line_breaks = 0;
    for (bool has_more = true; has_more;) {
        if (cells.size() == max_cells) return {};
        rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
        const std::size_t quote = separator != '|' && rest.starts_with('"') ? closing_quote(rest, separator) : 0;
        std::size_t end = quote;
        for (; end < rest.size() && rest[end] != separator && rest[end] != '\n'; ++end)
            end += separator == '|' && rest.compare(end, 2, "\\|") == 0 ? 1 : 0;
        const std::string_view text = quote > 0 ? rest.substr(1, quote - 1) : rest.substr(0, end);
        line_breaks += static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
        cells.push_back({without_blanks(text), quote > 0});
        has_more = end < rest.size() && rest[end] == separator;
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    for (; line_breaks > 0; --line_breaks) lines.advance();
    return cells;
}

}  // namespace cathedral::records
