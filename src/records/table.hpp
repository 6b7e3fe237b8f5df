// A table of moves. What each column holds is told from its heading and its first rows.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "notation/words.hpp"
#include "records/cells.hpp"
#include "records/headers.hpp"

namespace cathedral::records {

struct Column {
    enum class Role { extra, number, player, piece, turn, moves, more_squares, spared, notes, round, game, header };

    Role role = Role::extra;
    std::string_view heading;
    std::optional<Colour> colour;  // whose moves it holds
};

// A row in the words of a list.
struct Row {
    std::optional<Word> number;
    std::array<std::vector<Word>, 2> moves;  // the second, if each player has a column
    std::vector<Word> remarks;
    std::vector<HeaderLine> headers;
    std::string_view round;
    std::string_view game;
    bool has_extra_text = false;
};

struct Table {
    char separator = ',';
    std::vector<Column> columns;
    int known_headings = 0;
    bool has_two_sides = false;
    bool splits_moves = false;     // its moves lack their quotation marks, so each square seems a cell
    bool has_whole_games = false;  // or at least several moves in one cell
};

// The table that has this line for its headings, and then `lines` moves on to their last. Throws InputError.
std::optional<Table> table_under(LineCursor& lines, const Wording& wording);

// Empty if the line is no row of the table; else `lines` moves on to the row's last. Throws InputError.
std::optional<Row> take_row(const Table& table, LineCursor& lines, const Wording& wording);

// For table_under and take_row.
std::vector<Word> words_in(std::string_view text, const Wording& wording = {});
bool is_lone_square(const Cell& cell);
std::optional<int> number_in(const Cell& cell);

// Makes one cell of each run of lone squares. Returns whether there was any.
bool join_split_moves(std::vector<Cell>& cells);

}  // namespace cathedral::records
