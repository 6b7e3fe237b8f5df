// Plays the words of one round of a list or a table.
#pragma once

#include <span>

#include "notation/move_entry.hpp"
#include "records/numbering.hpp"
#include "records/round_builder.hpp"

namespace cathedral::records {

// What the lines before a round have said.
struct ListHeader {
    Rules rules;
    std::size_t rules_line = 0;
    RecordNode names;
    std::array<std::string, 2> players;  // those names that can stand for a colour
    bool rows_from_top = false;
    std::optional<Colour> first_mover;  // from here on, these hold for one round
    std::optional<Position> position;
    std::string result;
    std::size_t result_line = 0;
    bool starts_match = false;
};

// How far a reading came, which tells which of several failed ones is the likeliest.
struct Progress {
    std::size_t line = 0;
    std::size_t words = 0;  // of that line, in bytes
    std::size_t moves = 0;
};

// No other spacing is tried after this.
class Ambiguity : public InputError {
public:
    using InputError::InputError;
};

// What can fail throws InputError, with the line and the move.
class ListRound {
public:
    // The first colour builds first if nothing says who does, and the second in a new match.
    ListRound(ListHeader& header, Spacing spacing, Progress& progress, std::array<Colour, 2> usual_first_movers)
        : header_(header), spacing_(spacing), progress_(progress), usual_first_movers_(usual_first_movers) {}

    bool has_begun() const { return builder_.has_value(); }

    bool is_under_way() const { return builder_ && !builder_->round().position().is_over() && !early_result_; }

    // Where the next move would be played, in this round or in the next.
    Position next_position() const;

    std::size_t move_number() const { return builder_ ? builder_->moves() + 1 : 1; }

    bool is_in_capitals() const { return in_capitals_; }

    // Whether its first line was one move after a name, so that the others may be too.
    bool has_labels() const { return has_labels_; }

    bool has_skipped_turn() const { return numbering_.is_irregular(); }

    // Whether the last move left the opponent without one, and no `pass` has said so yet.
    bool has_just_skipped() const { return has_just_skipped_; }

    bool is_in_brackets() const { return !brackets_.empty(); }

    // A row may have a number and no move.
    void forget_number() { open_number_.reset(); }

    bool is_next_number(const Word& word) const { return is_under_way() && numbering_.is_next(word); }

    bool awaits_squares() const { return !move_.squares.empty(); }

    // Set if nothing has said who builds first.
    std::optional<Colour> assumed_first_mover() const { return assumed_first_mover_; }

    // Whether only the cathedral has been placed, and nothing has said by whom.
    bool has_open_colours() const;

    // Whether the next round begins with these words.
    bool ends_before(std::span<const Word> words) const;

    struct Source {
        LineCursor lines;
        bool is_row = false;       // of a table
        bool has_columns = false;  // its colours come from the headings above
    };

    // Plays words until they run out or the next round begins.
    void read(std::span<const Word>& words, const Source& source);

    void begin();
    void comment(std::string_view text);
    void state_result(std::string_view text, std::size_t line);
    void end_early(const Result& early, std::size_t line);

    // Empty if no round has begun.
    std::optional<ReadRound> finish(bool is_last, Notes& notes);

private:
    // The moves on one line, or under one number.
    struct Entry {
        std::size_t line = 0;
        int moves = 0;
        bool is_bare = true;   // nothing but spaces says where one move ends
        bool is_close = true;  // and only single ones
        Position start;
        std::string squares;
        std::string text;
    };

    void read_word(const Word& word, bool follows_move);
    void read_number(const Word& word);
    void read_bracket(const Word& word, bool follows_move);
    void read_move(std::span<const Word>& words, const Source& source);
    void settle_commas(bool ends_line, bool is_row);
    void play(const Source& source, Gap gap);
    void check_label();
    void close_entry();
    void require_no_open_move() const;
    bool has_one_reading(Notes& notes) const;
    Colour take_colour(Colour usual);

    ListHeader& header_;
    Spacing spacing_;
    Progress& progress_;
    std::array<Colour, 2> usual_first_movers_;
    std::optional<RoundBuilder> builder_;
    std::optional<Colour> assumed_first_mover_;
    bool starts_match_ = false;
    std::string opening_comment_;
    std::optional<Result> early_result_;
    std::string result_;
    std::size_t result_line_ = 0;
    std::size_t line_ = 0;

    WrittenMove move_;  // as far as it has been read
    std::string label_;
    std::size_t move_line_ = 0;
    std::optional<int> open_number_;  // until its move comes
    Numbering numbering_;
    bool has_just_skipped_ = false;
    std::vector<bool> brackets_;  // that are open: true for a variation's

    // The habits that the first move shows.
    bool in_capitals_ = false;
    bool has_labels_ = false;
    bool has_numbers_ = false;
    bool ends_lines_in_commas_ = false;
    bool brackets_moves_ = false;
    std::array<std::string, 2> labels_;
    int labelled_moves_ = 0;

    Entry entry_;
    int lone_entries_ = 0;
    bool has_full_entries_ = false;
    std::optional<Entry> doubtful_;  // its moves would also make one
};

}  // namespace cathedral::records
