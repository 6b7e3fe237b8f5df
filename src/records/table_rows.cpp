// Puts a table's row into the words of a list.
#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "notation/move_entry.hpp"
#include "records/prose.hpp"
#include "records/table.hpp"

namespace cathedral::records {

namespace {

bool holds_squares(const Column& column) {
    return column.role == Column::Role::moves || column.role == Column::Role::more_squares;
}

const Word* find_word(const std::vector<Word>& words, Word::Type type) {
    const auto found = std::find_if(words.begin(), words.end(), [&](const Word& word) { return word.type == type; });
    return found == words.end() ? nullptr : &*found;
}

// A cell holds one move, however its squares are parted.
void join_squares(std::vector<Word>& words) {
    for (std::size_t index = 1; index < words.size();) {
        Word& first = words[index - 1];
        const Word& next = words[index];
        if (first.type != Word::Type::squares || next.type != Word::Type::squares) {
            ++index;
            continue;
        }
        first.plain.append(",") += next.plain;
        first.value += next.value;
        if (next.text.data() > first.text.data())
            first.text = {first.text.data(),
                          static_cast<std::size_t>(next.text.data() - first.text.data()) + next.text.size()};
        words.erase(words.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

// Whether a move has run over into the next cell, as one does in a line that was added by hand.
bool runs_over(const Table& table, const std::vector<Cell>& cells) {
    for (std::size_t index = 0; index + 1 < std::min(cells.size(), table.columns.size()); ++index) {
        const Cell& left = cells[index];
        const Cell& right = cells[index + 1];
        if (holds_squares(table.columns[index]) == holds_squares(table.columns[index + 1]) || left.is_quoted ||
            right.is_quoted)
            continue;
        const std::vector<Word> before = words_in(left.text);
        const std::vector<Word> after = words_in(right.text);
        if (before.empty() || after.size() != 1 || before.back().type != Word::Type::squares) continue;
        if (after[0].type == Word::Type::squares &&
            (before.size() > 1 || move_on(before[0].plain + "," + after[0].plain)))
            return true;
    }
    return false;
}

class RowReader {
public:
    RowReader(const Table& table, const Wording& wording, std::size_t line)
        : table_(table), wording_(wording), line_(line) {}

    std::optional<Row> read(const std::vector<Cell>& cells) {
        if (!read_cells(cells)) return std::nullopt;
        const auto has_move = [](const std::vector<Word>& words) {
            return is_move_line(words, true) || find_word(words, Word::Type::result) != nullptr;
        };
        const bool is_empty = row_.moves[0].empty() && row_.moves[1].empty();
        if (is_empty && piece_ && piece_->type != Word::Type::piece)
            row_.moves[0] = {*std::exchange(piece_, std::nullopt)};
        if (is_empty && (piece_ || !stray_move_.empty()))
            throw error_at(line_, Problem("squares-cell-empty",
                                          "{'text'} looks like a move, but the row's cell for its squares is empty",
                                          {{"text", piece_ ? piece_->text : stray_move_}}));
        if (is_empty && row_.moves[0].empty()) return has_unknown_text_ ? std::nullopt : std::optional(row_);
        const bool is_sum = !row_.moves[0].empty() && row_.moves[0].front().plain == "total";
        const bool is_announced =
            (row_.number && !is_sum) || piece_ || (player_ && player_->type == Word::Type::colour);
        if (!has_move(row_.moves[0]) && !has_move(row_.moves[1]) && !is_announced) return std::nullopt;
        for (std::size_t side = 0; side < 2; ++side) complete(row_.moves[side], side_players_[side]);
        return std::move(row_);
    }

private:
    // These are false if the line can't be a row.
    bool read_cells(const std::vector<Cell>& cells) {
        const Column past_end = table_.columns.back().role == Column::Role::notes ? table_.columns.back() : Column();
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const bool is_past_end = index >= table_.columns.size();
            if (!read_cell(cells[index], is_past_end ? past_end : table_.columns[index])) return false;
            if (is_past_end && squares_in_move_line(cells[index].text) > 0) return false;
        }
        return true;
    }

    bool read_cell(const Cell& cell, const Column& column) {
        using enum Column::Role;
        if (column.role == moves) side_players_[sides_++] = player_of(column);
        const std::vector<Word> words = words_in(cell.text, wording_);
        if (cell.text.empty() || (words.empty() && column.role != notes && column.role != header)) return true;
        const bool is_move = is_move_line(words) && count_squares(words) > 0;
        if (is_move && !holds_squares(column) && column.role != header) stray_move_ = cell.text;
        switch (column.role) {
            case moves:
            case more_squares:
                row_.moves[sides_ - 1].insert(row_.moves[sides_ - 1].end(), words.begin(), words.end());
                return true;
            case number:
                if (const auto value = number_in(cell))
                    row_.number = {.type = Word::Type::number,
                                   .plain = std::to_string(*value),
                                   .value = *value,
                                   .is_closed = true};
                has_unknown_text_ = has_unknown_text_ || !row_.number;
                return !is_move;
            case player:
                player_ = find_word(words, Word::Type::colour) != nullptr
                              ? *find_word(words, Word::Type::colour)
                              : Word{.type = Word::Type::label, .text = cell.text};
                has_unknown_text_ = has_unknown_text_ || words.size() > 1 || player_->type == Word::Type::label;
                return !is_move || count_squares(words) == 1;
            case piece:
                read_piece(words);
                return !is_move;
            case turn:
                if (const auto value = number_in(cell))
                    turn_ = {.type = Word::Type::number, .text = cell.text, .value = *value};
                return true;
            case spared:
                read_spared(words);
                return true;
            case notes:
                row_.remarks.push_back({.type = Word::Type::remark, .plain = cell.unescaped()});
                return true;
            case round:
            case game:
                (column.role == game ? row_.game : row_.round) = cell.text;
                break;
            case header:
                row_.headers.push_back({header_key(column.heading), with_plain_spaces(cell.unescaped())});
                break;
            case extra:
                row_.has_extra_text = true;
        }
        has_unknown_text_ = true;
        return true;
    }

    void read_spared(const std::vector<Word>& words) {
        for (const Word& word : words)
            if (word.type == Word::Type::squares) spared_.append(spared_.empty() ? "/" : ",") += word.plain;
    }

    void read_piece(const std::vector<Word>& words) {
        for (const Word::Type type : {Word::Type::resigns, Word::Type::pass, Word::Type::piece})
            if (const Word* word = find_word(words, type)) piece_ = *word;
        if (words.size() == 2 && words[1].type == Word::Type::number && !words[1].is_closed) turn_ = words[1];
        if (!piece_) row_.has_extra_text = has_unknown_text_ = true;
    }

    std::optional<Word> player_of(const Column& column) const {
        if (column.colour) return Word{.type = Word::Type::colour, .value = *column.colour};
        if (!table_.has_two_sides || column.heading.empty()) return std::nullopt;
        return Word{.type = Word::Type::label, .text = column.heading};
    }

    void complete(std::vector<Word>& words, const std::optional<Word>& side_player) const {
        if (words.empty()) return;
        if (!table_.has_whole_games) join_squares(words);
        if (words.front().type == Word::Type::squares) words.front().plain += spared_;
        if (piece_ && piece_->type == Word::Type::piece && !table_.has_two_sides && is_move_line(words, true)) {
            if (turn_ && words.front().type == Word::Type::squares) words.insert(words.begin(), *turn_);
            words.insert(words.begin(), *piece_);
            // Beside a column of pieces, one square is all that the piece covers.
            words.front().is_closed = !turn_;
        }
        const std::optional<Word>& player = side_player ? side_player : player_;
        if (player && words.front().type != Word::Type::result) words.insert(words.begin(), *player);
    }

    const Table& table_;
    const Wording& wording_;
    std::size_t line_;
    Row row_;
    std::size_t sides_ = 0;
    std::array<std::optional<Word>, 2> side_players_;
    std::optional<Word> player_;
    std::optional<Word> piece_;
    std::optional<Word> turn_;
    std::string spared_;
    std::string_view stray_move_;
    bool has_unknown_text_ = false;
};

}  // namespace

std::optional<Row> take_row(const Table& table, LineCursor& lines, const Wording& wording) {
    // Markdown rules off its headings.
    if (lines.line().find_first_not_of("-=:+| ") == std::string_view::npos) return Row();
    LineCursor last = lines;
    std::vector<Cell> cells = take_cells(last, table.separator);
    while (!cells.empty() && cells.back().text.empty() && cells.size() > table.columns.size()) cells.pop_back();
    if (cells.size() < 2) return std::nullopt;
    if (table.separator == ',') {
        const bool has_split = (table.splits_moves || cells.size() > table.columns.size()) && join_split_moves(cells);
        if (has_split && table.has_two_sides)
            throw error_at(
                lines.number(),
                Problem("commas-part-both",
                        "commas part both the squares and the columns here; put each move in quotation marks"));
        if (runs_over(table, cells)) return std::nullopt;
    }
    std::optional<Row> row = RowReader(table, wording, lines.number()).read(cells);
    if (row) lines = last;
    return row;
}

std::vector<Word> words_in(std::string_view text, const Wording& wording) {
    std::vector<Word> words;
    while (!text.empty())
        for (Word& word : take_words(text, wording)) words.push_back(std::move(word));
    return words;
}

bool is_lone_square(const Cell& cell) {
    const std::string_view square = cell.text.substr(0, cell.text.find('/'));
    return !cell.is_quoted && square.size() <= 3 && (mentions_square(square) || is_mistyped_square(lower_case(square)));
}

// A sheet may write 3 as `3.0`.
std::optional<int> number_in(const Cell& cell) {
    const bool has_point = cell.text.ends_with(".0") || cell.text.ends_with(",0");
    std::string_view text = without_bullet(cell.text.substr(0, cell.text.size() - (has_point ? 2 : 0)));
    const std::vector<Word> words = take_words(text);
    return words.size() == 1 && words[0].type == Word::Type::number ? std::optional(words[0].value) : std::nullopt;
}

bool join_split_moves(std::vector<Cell>& cells) {
    std::vector<Cell> joined;
    bool follows_square = false;
    for (const Cell& cell : cells) {
        if (std::exchange(follows_square, is_lone_square(cell)) && follows_square) {
            const char* start = joined.back().text.data();
            joined.back().text = {start, static_cast<std::size_t>(cell.text.data() - start) + cell.text.size()};
        } else {
            joined.push_back(cell);
        }
    }
    return std::exchange(cells, joined).size() > joined.size();
}

}  // namespace cathedral::records
