// Goes through the lines of a list or a table. Whatever looks like a move is played, or refused at its line.
#pragma once

#include "records/list_round.hpp"
#include "records/table.hpp"

namespace cathedral::records {

// All that lasts from one round to the next. A copy lets a round be read again in another way.
struct ListPlace {
    LineCursor lines;
    ListHeader header;
    bool is_inside_line = false;  // then its next words are `words`, and after them `rest`
    bool is_inside_row = false;
    std::vector<Word> words;
    std::string_view rest;
    std::shared_ptr<const Table> table;
    bool table_has_rows = false;
    std::string_view round_cell;
    std::string_view game_cell;
    std::optional<Colour> left_column;  // from a heading such as `Dark   Light`
    std::optional<LineCursor> suspect;  // a line above the round that may be its first move
    bool is_narrated = false;           // by `cathedral replay`
    bool follows_finished_round = false;
};

// Reads one round, and throws InputError.
class ListReader {
public:
    ListReader(ListPlace& place, Spacing spacing, Progress& progress, std::array<Colour, 2> usual_first_movers,
               Notes& notes);

    std::optional<ReadRound> read();

    const ListRound& round() const { return round_; }

private:
    // These return false where the next round begins, and leave that unread.
    bool read_line();
    bool read_words(const std::optional<HeaderLine>& header);
    bool read_moves(std::vector<Word> words, std::string_view rest);
    bool go_on_in_line();
    bool read_row(Row row, const LineCursor& first_line);
    bool read_other_line(std::span<const Word> words);
    bool read_header(const HeaderLine& header, std::span<const Word> words);
    bool open_round();

    // These return whether the line is of their kind.
    bool read_narration();
    bool read_headings(std::span<const Word> words);
    bool add_column_colours(std::vector<Word>& words) const;
    bool take_label(std::vector<Word>& words, std::string_view& rest) const;

    bool goes_on_round(std::span<const Word> words) const;
    void remember_cells(const Row& row);
    void order_sides(Row& row);
    void close_remark(Word& remark);
    void apply(const HeaderLine& header);
    void read_name(std::string_view property, const std::string& value);
    void read_result(std::string_view text);
    void pass_over(std::span<const Word> words);
    void check_suspect(std::span<const Word> words);
    [[noreturn]] void refuse(const LineCursor& line) const;
    Wording wording() const;

    ListPlace& place_;
    LineCursor& lines_;
    ListHeader& header_;
    Spacing spacing_;
    Progress& progress_;
    Notes& notes_;
    ListRound round_;
    std::size_t last_move_line_ = 0;
    std::optional<LineCursor> stray_;  // the first line since the round began that is not part of it
    bool in_signature_ = false;
    bool starts_lines_with_commas_ = false;
    bool has_column_colours_ = false;  // in the line that is being read
    std::optional<bool> right_side_leads_;
};

}  // namespace cathedral::records
