// What the readers of the three formats have in common.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/input_error.hpp"
#include "records/record.hpp"

namespace cathedral::records {

struct ReadRound {
    Round round;  // the tree's main line
    GameTree tree;
    bool starts_match = false;  // even where it could go on with the last
};

class RoundSource {
public:
    RoundSource() = default;
    RoundSource(const RoundSource&) = delete;
    RoundSource& operator=(const RoundSource&) = delete;
    virtual ~RoundSource() = default;

    // The colour builds first if the record doesn't show who does.
    virtual std::optional<ReadRound> next(Colour first_mover) = 0;

    virtual bool has_kept_all_text() const { return false; }
};

// Each keeps the view, which must outlive it.
std::unique_ptr<RoundSource> sgf_source(std::string_view text, const Rules& rules, bool has_legacy_bytes);
std::unique_ptr<RoundSource> list_source(std::string_view text, const RecordDefaults& defaults);
std::unique_ptr<RoundSource> course_source(std::string_view text, const Rules& rules);

InputError error_at(std::size_t line, const std::string& cause);
InputError error_at(std::size_t line, std::size_t move_number, std::string_view move, const std::string& cause);

// Throws InputError if it is the other player's turn.
void require_mover(const Position& position, Colour colour);

// A record may note a skipped turn as a pass. Throws InputError if that player had a move.
void require_skipped(const Position& position, Colour colour);

// For the formats with no variations: gives the round a tree, below the root's own properties.
ReadRound with_tree(const Round& round, RecordNode root = {});

// One line at a time, without the blanks around it or the marks that quote it in a mail.
class LineCursor {
public:
    explicit LineCursor(std::string_view text) : rest_(text) { advance(); }

    bool at_end() const { return at_end_; }

    std::string_view line() const { return line_; }

    std::size_t number() const { return number_; }

    void advance();

private:
    std::string_view rest_;
    std::string_view line_;
    std::size_t number_ = 0;
    bool at_end_ = false;
};

// How many bytes at the front are blank: a space, a tab, a line break, or one of Unicode's spaces and invisible marks.
std::size_t blanks_at(std::string_view text);

// Each run of blanks becomes one space.
std::string with_plain_spaces(std::string_view text);

}  // namespace cathedral::records
