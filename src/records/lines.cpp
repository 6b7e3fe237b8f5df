// Tells apart the formats that are made of lines.
#include "records/course.hpp"
#include "records/prose.hpp"
#include "records/source.hpp"

namespace cathedral::records {

namespace {

// Colours in a transcript of a terminal: ESC [, some numbers and a letter.
void drop_colour_codes(std::string& text) {
    if (text.find('\x1b') == std::string::npos) return;
    std::size_t size = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t end =
            text.compare(at, 2, "\x1b[") == 0 ? text.find_first_not_of("0123456789;", at + 2) : std::string::npos;
        if (end != std::string::npos && (text[end] == 'm' || text[end] == 'K'))
            at = end;
        else
            text[size++] = text[at];
    }
    text.resize(size);
}

// Unicode's own line and paragraph breaks, which some editors and note-taking apps write.
void use_plain_breaks(std::string& text) {
    std::size_t size = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_break =
            text[at] == '\xe2' && (text.compare(at, 3, "\u2028") == 0 || text.compare(at, 3, "\u2029") == 0);
        text[size++] = is_break ? '\n' : text[at];
        at += is_break ? 2 : 0;
    }
    text.resize(size);
}

}  // namespace

// Moves in the usual notation outweigh a link or a line of numbers, which may be part of a signature.
std::unique_ptr<RoundSource> source_of_lines(std::string& text, const RecordDefaults& defaults) {
    drop_colour_codes(text);
    use_plain_breaks(text);
    bool has_turns = false;
    bool has_links = false;
    bool has_lone_squares = false;
    for (LineCursor lines(text); !lines.at_end(); lines.advance()) {
        const std::string_view line = lines.line();
        const bool is_link = has_link(line);
        has_links = has_links || is_link;
        if (is_link || line.find('+') != std::string_view::npos) continue;
        if (!mentions_square(line.substr(0, line.find('#', 1)))) {
            has_turns = has_turns || is_course_line(line) || is_whole_course_line(line);
            continue;
        }
        const int squares = squares_in_move_line(line);
        if (squares > 1 || count_squares(line) >= largest_piece_size) return list_source(text, defaults);
        has_lone_squares = has_lone_squares || (squares > 0 && !has_links && !has_turns);
    }
    if (has_turns && !has_lone_squares) return course_source(text, defaults.rules);
    return has_links && !has_lone_squares ? link_source(text) : list_source(text, defaults);
}

}  // namespace cathedral::records
