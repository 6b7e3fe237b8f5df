// Works out what each column of a table holds.
#include <algorithm>

#include "base/strings.hpp"
#include "records/prose.hpp"
#include "records/table.hpp"

namespace cathedral::records {

namespace {

using Role = Column::Role;
using Rows = std::vector<std::vector<Cell>>;

constexpr std::size_t sampled_rows = 12;
constexpr int max_lines_above_rows = 8;

// Whether a word of the heading starts with one of the stems.
bool says(const Column& column, std::string_view stems) {
    std::string heading = " " + lower_case(column.heading.substr(0, 100));
    std::replace_if(
        heading.begin(), heading.end(), [](char letter) { return !is_letter(letter) && letter != '#'; }, ' ');
    const std::vector<std::string_view> each = split_words(stems);
    return std::any_of(each.begin(), each.end(), [&](std::string_view stem) {
        return (heading + " ")
                   .find(" " + std::string(stem.substr(0, stem.find('.'))) + (stem.ends_with('.') ? " " : "")) !=
               std::string::npos;
    });
}

// A full stop after a stem ends the word.
constexpr std::string_view note_stems = "note comment remark annotat notiz komment bemerk anmerk";
constexpr std::string_view aside_stems =
    "captur take claim territor best better alternat hint engine suggest anchor "
    "handle variation line. table. board. room.";
constexpr std::string_view square_stems = "square cell coord field";
constexpr std::string_view move_stems = "move place position location notation where play. played. turn.";
constexpr std::string_view number_stems = "# no. nr. n. num move. turn. ply. step round.";
constexpr std::string_view player_stems = "player colo side who by. name. owner";

// What a column's first cells hold.
struct Content {
    int filled = 0;
    int moves = 0;
    int lone_squares = 0;
    int colours = 0;
    int pieces = 0;
    int max_squares = 0;
    std::vector<int> numbers;

    bool is_mostly(int count) const { return count > 0 && 2 * count >= filled; }

    bool counts_up() const {
        const auto jumps = [](int first, int second) { return second != first && second != first + 1 && second > 1; };
        const bool moves_on = numbers.size() < 3 || numbers[2] > numbers[0];
        return is_mostly(static_cast<int>(numbers.size())) && moves_on &&
               std::adjacent_find(numbers.begin(), numbers.end(), jumps) == numbers.end();
    }
};

Content content_of(const Rows& rows, std::size_t index, const Wording& wording) {
    Content content;
    for (const std::vector<Cell>& row : rows) {
        const std::vector<Word> words = index < row.size() ? words_in(row[index].text, wording) : std::vector<Word>();
        if (words.empty()) continue;
        ++content.filled;
        if (const auto number = number_in(row[index])) content.numbers.push_back(*number);
        const int squares = is_move_line(words, true) ? count_squares(words) : 0;
        content.max_squares = std::max(content.max_squares, squares);
        content.moves += squares > 0 ? 1 : 0;
        content.lone_squares += squares == 1 && words.size() == 1 ? 1 : 0;
        content.colours += squares == 0 && words.size() <= 2 && words.front().type == Word::Type::colour ? 1 : 0;
        content.pieces += squares == 0 && words.size() <= 2 && words.front().type == Word::Type::piece ? 1 : 0;
    }
    return content;
}

std::optional<Colour> colour_in(std::string_view heading, const Wording& wording) {
    std::optional<Colour> colour;
    for (const Word& word : words_in(heading.substr(0, heading.find('\'')), wording)) {
        if (word.type != Word::Type::colour) continue;
        if (colour && colour != word.value) return std::nullopt;
        colour = static_cast<Colour>(word.value);
    }
    return colour;
}

// How surely the column is the one with the moves, or -1.
int rank_for_moves(const Column& column, const Content& content) {
    if (!content.is_mostly(content.moves) || says(column, note_stems) || says(column, "spare stand")) return -1;
    if (says(column, aside_stems) && (!says(column, "anchor handle") || content.max_squares > 1)) return -1;
    if (column.colour) return 3;
    return says(column, square_stems) && content.max_squares > 1    ? 2
           : says(column, move_stems) || says(column, square_stems) ? 1
                                                                    : 0;
}

// For a column without moves.
Role role_of(const Column& column, const Content& content, bool has_pieces) {
    const bool has_numbers = content.is_mostly(static_cast<int>(content.numbers.size()));
    const std::string key = header_key(column.heading);
    if (says(column, note_stems)) return Role::notes;
    if (says(column, "spare stand")) return Role::spared;
    if (key == "game" || (says(column, "game. match.") && has_numbers)) return Role::game;
    if (!key.empty() && key != "position" && (!has_numbers || key == "result")) return Role::header;
    if (says(column, "round.") && !content.counts_up()) return Role::round;
    if (says(column, aside_stems) || says(column, "win lead ahead next")) return Role::extra;
    if (has_pieces && has_numbers && says(column, "turn. rotat orient") &&
        (!content.counts_up() || !says(column, "turn.")))
        return Role::turn;
    if (has_numbers && says(column, number_stems)) return Role::number;
    if (content.is_mostly(content.colours) || says(column, player_stems)) return Role::player;
    if (content.is_mostly(content.pieces) || (says(column, "piece. building. kind.") && !has_numbers))
        return Role::piece;
    const bool is_plain_count = content.counts_up() && content.numbers.front() <= 1 && content.numbers.size() > 1 &&
                                content.numbers.back() + 1 >= static_cast<int>(content.numbers.size());
    return is_plain_count && !says(column, "time sec min clock score point id") ? Role::number : Role::extra;
}

// Whether the column holds one more square of the move in the column to its left.
bool goes_on_move(const Table& table, const std::vector<Content>& contents, std::size_t index) {
    if (index == 0) return false;
    const Role left = table.columns[index - 1].role;
    return (left == Role::moves || left == Role::more_squares) && contents[index - 1].max_squares <= 1 &&
           contents[index].lone_squares == contents[index].filled;
}

// Returns whether there is a column of moves.
bool find_moves(Table& table, const std::vector<Content>& contents, std::size_t line) {
    std::vector<int> ranks(contents.size());
    for (std::size_t index = 0; index < contents.size(); ++index)
        ranks[index] = rank_for_moves(table.columns[index], contents[index]);
    const int best = *std::max_element(ranks.begin(), ranks.end());
    // Nothing but moves, under headings that name no colour, is a list.
    if (best < 3 && *std::min_element(ranks.begin(), ranks.end()) >= 0) return false;
    const auto lone_columns = std::count_if(contents.begin(), contents.end(), [](const Content& content) {
        return content.moves > 0 && content.max_squares == 1;
    });
    int sides = 0;
    for (std::size_t index = 0; index < contents.size() && best >= 0; ++index) {
        Column& column = table.columns[index];
        const Content& content = contents[index];
        const bool goes_on = goes_on_move(table, contents, index);
        const bool is_alike = goes_on && (column.heading.empty() || says(column, square_stems) ||
                                          (lone_columns > 2 && ranks[index] >= 0));
        // The other player's column may be empty so far.
        const bool is_side = ranks[index] == best || (best == 3 && column.colour && content.filled == 0) ||
                             (best == 3 && ranks[index] >= 0 && says(column, "cathedral"));
        if (is_alike && !column.colour)
            column.role = Role::more_squares;
        else if (is_side && sides < 2)
            column.role = Role::moves;
        else if (ranks[index] >= 0 && content.max_squares > 1)
            throw error_at(line, Problem("second-moves-column",
                                         "the column {'text'} holds moves too; keep them in one column, or in one for "
                                         "each player, and head any other `Notes`",
                                         {{"text", column.heading}}));
        sides += column.role == Role::moves ? 1 : 0;
        if (column.role == Role::moves && content.max_squares > largest_piece_size) table.has_whole_games = true;
    }
    table.has_two_sides = sides == 2;
    return sides > 0;
}

bool has_role(const Table& table, Role role) {
    return std::any_of(table.columns.begin(), table.columns.end(),
                       [&](const Column& each) { return each.role == role; });
}

void find_other_roles(Table& table, const std::vector<Content>& contents) {
    const bool has_pieces =
        std::any_of(contents.begin(), contents.end(), [](const Content& each) { return each.is_mostly(each.pieces); });
    // A heading outweighs a likeness, and a colour a name.
    for (int pass = 0; pass < 3; ++pass) {
        for (std::size_t index = 0; index < contents.size(); ++index) {
            Column& column = table.columns[index];
            if (column.role != Role::extra) continue;
            const Role role = role_of(column, contents[index], has_pieces);
            const bool is_headed =
                says(column, number_stems) || says(column, player_stems) || says(column, "piece build");
            const bool is_name = role == Role::player && contents[index].colours == 0;
            if (pass < (is_name ? 2 : is_headed && !says(column, "round.") ? 0 : 1)) continue;
            if (role == Role::notes || role == Role::header || !has_role(table, role)) column.role = role;
        }
    }
}

// A list's commas must not be taken for a table's, whatever its title is like.
bool is_comma_row(const std::vector<Cell>& cells, std::size_t headings) {
    for (std::size_t index = 0; index + 1 < cells.size(); ++index)
        if (!cells[index].is_quoted && !is_lone_square(cells[index]) && mentions_square(cells[index].text) &&
            mentions_square(cells[index + 1].text.substr(0, 3)) && !cells[index + 1].is_quoted)
            return false;
    const auto is_square_or_empty = [](const Cell& cell) { return cell.text.empty() || is_lone_square(cell); };
    return headings >= largest_piece_size || cells[1].text.empty() ||
           !std::all_of(cells.begin(), cells.end(), is_square_or_empty);
}

Rows sample_below(LineCursor lines, Table& table) {
    Rows rows;
    for (int passed = 0; rows.size() < sampled_rows && passed < max_lines_above_rows;) {
        lines.advance();
        std::vector<Cell> cells = take_cells(lines, table.separator);
        const auto holds_move = [](const Cell& cell) { return count_squares(cell.text) > 0; };
        if (cells.size() < 2 || std::none_of(cells.begin(), cells.end(), holds_move)) {
            const bool is_other_text =
                cells.size() < 2 && lines.line().find_first_not_of("-=+ ") != std::string_view::npos;
            if (rows.empty() && is_other_text && !lines.line().starts_with('#')) break;
            ++passed;
            continue;
        }
        if (table.separator == ',') {
            if (rows.empty() && !is_comma_row(cells, table.columns.size())) break;
            while (cells.back().text.empty()) cells.pop_back();
            const bool is_too_long = cells.size() > table.columns.size();
            const bool has_split = (is_too_long || table.splits_moves) && join_split_moves(cells);
            table.splits_moves = table.splits_moves || (has_split && rows.empty());
        }
        rows.push_back(std::move(cells));
    }
    return rows;
}

std::optional<Table> table_with(char separator, LineCursor& lines, const Wording& wording) {
    Table table{separator};
    for (const Cell& cell : take_cells(lines, separator)) {
        if (is_move_line(words_in(cell.text)) && count_squares(cell.text) > 0 &&
            !says({.heading = cell.text}, square_stems))
            return std::nullopt;
        table.columns.push_back({.heading = cell.text, .colour = colour_in(cell.text, wording)});
    }
    const Rows rows = table.columns.size() > 1 ? sample_below(lines, table) : Rows();
    if (rows.empty()) return std::nullopt;
    std::vector<Content> contents;
    bool needs_headings = false;
    for (const Column& column : table.columns) {
        const Content& content = contents.emplace_back(content_of(rows, contents.size(), wording));
        const int listed = content.moves + content.colours + content.pieces;
        needs_headings =
            needs_headings ||
            (!column.heading.empty() &&
             listed + (contents.size() == 1 ? static_cast<int>(content.numbers.size()) : 0) < content.filled);
        const auto is_said = [&](std::string_view stems) { return says(column, stems); };
        const std::array known_stems{note_stems,   square_stems, move_stems,
                                     number_stems, player_stems, std::string_view("piece build")};
        const bool is_known = column.colour || !header_key(column.heading).empty() ||
                              std::any_of(known_stems.begin(), known_stems.end(), is_said);
        table.known_headings += is_known ? 1 : 0;
    }
    // Otherwise the line is a title, or a header such as `Dark,Ben`, and the rows are read as a list.
    const bool fits_rows = rows.front().size() <= table.columns.size() && !header_in(lines.line()) &&
                           (separator != ',' || lines.line().find(", ") == std::string_view::npos);
    const bool is_table = table.known_headings > 1 || (fits_rows && (table.known_headings > 0 || needs_headings));
    if (!is_table || !find_moves(table, contents, lines.number())) return std::nullopt;
    find_other_roles(table, contents);
    return table;
}

}  // namespace

std::optional<Table> table_under(LineCursor& lines, const Wording& wording) {
    const std::string_view line = lines.onward().substr(0, lines.onward().find('\n'));
    for (const char separator : {'\t', '|', ';', ','}) {
        if (line.find(separator) == std::string_view::npos) continue;
        LineCursor last = lines;
        if (auto table = table_with(separator, last, wording)) {
            lines = last;
            return table;
        }
    }
    return std::nullopt;
}

}  // namespace cathedral::records
