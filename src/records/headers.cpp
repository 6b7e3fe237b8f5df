#include "records/headers.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "records/source.hpp"

namespace cathedral::records {

namespace {

std::string_view without_marks(std::string_view text, std::string_view marks) {
    text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
    return text.substr(0, text.find_last_not_of(marks) + 1);
}

bool is_colour_name(const std::string& text) {
    const std::string key = header_key(text);
    return key == "dark" || key == "light";
}

// Without a colon, a line such as `First, a word` or `Rules of the club` is more likely a sentence.
bool suits(const HeaderLine& header, bool is_sentence) {
    if (header.key == "first") return is_colour_name(header.value);
    if (header.key == "rules") return !header.value.empty() && header.value.find(' ') == std::string::npos;
    return !is_sentence && !header.value.empty() && !is_colour_name(header.value) &&
           header.value.find_first_of(";|\"") == std::string::npos;
}

}  // namespace

std::string header_key(std::string_view text) {
    std::string key = lower_case(without_marks(with_plain_spaces(text), " *\"|[_"));
    if (key == "black") return "dark";
    if (key == "white") return "light";
    if (key == "rule" || key == "ruleset" || key == "rule set") return "rules";
    constexpr std::array keys{"dark", "light", "date", "rules", "first", "position", "rows", "result", "game"};
    return std::find(keys.begin(), keys.end(), key) != keys.end() ? key : "";
}

std::optional<HeaderLine> header_in(std::string_view line) {
    const bool is_wrapped = line.starts_with('"') || line.starts_with('|') || line.starts_with('[');
    if (is_wrapped) line = without_marks(line, " \t\"|[],;");
    std::size_t end = line.substr(0, 20).find_first_of(":=,;\t|\"");
    if (const std::size_t space = line.substr(0, 20).find(' ');
        space < end && header_key(line.substr(0, space)) == "rules" && line.rfind(' ') == space)
        end = space;
    if (end == std::string_view::npos) return std::nullopt;
    HeaderLine header{header_key(line.substr(0, end))};
    if (header.key.empty()) return std::nullopt;
    const bool has_colon = line[end] == ':' || line[end] == '=';
    const bool is_sentence = line.substr(end).starts_with(", ") || line.substr(end).starts_with("; ");
    line.remove_prefix(line.substr(end + 1).starts_with("**") ? end + 3 : end + 1);
    header.value = without_marks(with_plain_spaces(line), has_colon && !is_wrapped ? " ,;" : " ,;|\"");
    if (!has_colon && !suits(header, is_sentence)) return std::nullopt;
    // A signature may give a position of another kind, and a sheet the number of its rows.
    const std::string value = lower_case(header.value.substr(0, 40));
    if (header.key == "position" && (value.size() < 2 || !is_letter(value[0]) || !is_digit(value[1])))
        return std::nullopt;
    if (header.key == "rows" && !value.ends_with("top") && !value.ends_with("bottom")) return std::nullopt;
    return header;
}

}  // namespace cathedral::records
