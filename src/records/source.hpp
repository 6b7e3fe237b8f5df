// What the readers of the formats have in common.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.hpp"
#include "records/record.hpp"

namespace cathedral::records {

struct ReadRound {
    Round round;  // the tree's main line
    GameTree tree;
    bool starts_match = false;  // even where it could go on with the last
    std::string result;         // as the record gives it
    std::size_t line = 0;       // of the result, or else of the round
};

struct Notes : ReadingNotes {
    void warn(std::size_t line, const Problem& cause);

    void skip(std::size_t line) {
        if (first_skipped_line == 0) first_skipped_line = line;
    }
};

class RoundSource {
public:
    RoundSource() = default;
    RoundSource(const RoundSource&) = delete;
    RoundSource& operator=(const RoundSource&) = delete;
    virtual ~RoundSource() = default;

    // The colour builds first if the record doesn't show who does.
    virtual std::optional<ReadRound> next(Colour first_mover, Notes& notes) = 0;
};

// Each keeps the view, which must outlive it.
std::unique_ptr<RoundSource> sgf_source(std::string_view text, const Rules& rules);
std::unique_ptr<RoundSource> list_source(std::string_view text, const RecordDefaults& defaults);
std::unique_ptr<RoundSource> course_source(std::string_view text, const Rules& rules);
std::unique_ptr<RoundSource> link_source(std::string_view text);

// One of the last three, as the text shows. A terminal's colour codes are taken out of it.
std::unique_ptr<RoundSource> source_of_lines(std::string& text, const RecordDefaults& defaults);

// Whether the line has a link that holds a game.
bool has_link(std::string_view line);

Problem at_line(std::size_t line, const Problem& cause);
InputError error_at(std::size_t line, const Problem& cause);
InputError error_at(std::size_t line, std::size_t move_number, std::string_view move, const Problem& cause);

// A record may note a skipped turn as a pass. Throws InputError if that player had a move.
void require_skipped(const Position& position, Colour colour);

// One line at a time, without the blanks around it or the marks that quote it in a mail.
class LineCursor {
public:
    explicit LineCursor(std::string_view text) : rest_(text) { advance(); }

    bool at_end() const { return at_end_; }

    std::string_view line() const { return line_; }

    // From the line's leading blanks, which may be empty cells, to the end of the text.
    std::string_view onward() const { return onward_; }

    std::size_t number() const { return number_; }

    void advance();

private:
    std::string_view rest_;
    std::string_view line_;
    std::string_view onward_;
    std::size_t number_ = 0;
    bool at_end_ = false;
};

// How many bytes at the front are blank: a space, a tab, a line break, or one of Unicode's spaces and invisible marks.
std::size_t blanks_at(std::string_view text);
std::string_view without_blanks(std::string_view text);

// Each run of blanks becomes one space.
std::string with_plain_spaces(std::string_view text);

}  // namespace cathedral::records
