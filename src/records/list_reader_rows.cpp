// ListReader's part for headings and the rows under them.
#include <algorithm>
#include <utility>

#include "records/list_reader.hpp"
#include "records/prose.hpp"

namespace cathedral::records {

// Only a line with two moves shows which column its first is in.
bool ListReader::add_column_colours(std::vector<Word>& words) const {
    if (round_.has_skipped_turn() || has_word(words, Word::Type::colour) || has_word(words, Word::Type::open) ||
        has_word(words, Word::Type::pass))
        return false;
    std::vector<std::ptrdiff_t> starts;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const Word& word = words[index];
        if (word.type == Word::Type::piece || (word.type == Word::Type::number && index > 0)) return false;
        const bool goes_on = !starts.empty() && spacing_ != Spacing::parts && word.gap == Gap::narrow;
        if (word.type == Word::Type::squares && !goes_on) starts.push_back(static_cast<std::ptrdiff_t>(index));
    }
    if (starts.size() != 2 || words[starts[1]].gap == Gap::narrow) return false;
    words.insert(words.begin() + starts[0], {.type = Word::Type::colour, .value = *place_.left_column});
    return true;
}

bool ListReader::read_headings(std::span<const Word> words) {
    LineCursor last = lines_;
    if (std::optional<Table> table = table_under(last, wording())) {
        // A row of names or units under the headings says less than they do.
        if (!place_.table || place_.table_has_rows || table->known_headings >= place_.table->known_headings)
            place_.table = std::make_shared<const Table>(std::move(*table));
        else
            notes_.skip(lines_.number());
        place_.table_has_rows = place_.is_narrated = false;
        if (round_.move_number() == 2) stray_.reset();
        lines_ = last;
        return true;
    }
    words = words.last(std::min<std::size_t>(words.size(), 2));
    if (words.size() < 2 || words[0].type != Word::Type::colour || words[1].type != Word::Type::colour ||
        words[0].value == words[1].value || lines_.line().find(':') != std::string_view::npos ||
        mentions_square(lines_.line()))
        return false;
    place_.left_column = static_cast<Colour>(words[0].value);
    return true;
}

bool ListReader::read_row(Row row, const LineCursor& first_line) {
    if (row.has_extra_text) notes_.skip(first_line.number());
    std::vector<Word> words;
    const bool has_moves = !row.moves[0].empty() || !row.moves[1].empty();
    // A sheet may be numbered beyond the last move.
    if (row.number && (has_moves || (round_.has_skipped_turn() && round_.is_under_way()))) words.push_back(*row.number);
    order_sides(row);
    for (const std::vector<Word>& part : {row.moves[0], row.moves[1], row.remarks})
        words.insert(words.end(), part.begin(), part.end());
    if (words.empty()) return true;
    const bool is_whole_game =
        place_.table->has_whole_games && !row.number && !row.headers.empty() && row.round.empty();
    const bool opens_game = has_moves && (is_whole_game || (!row.game.empty() && row.game != place_.game_cell));
    const bool opens_round = opens_game || (has_moves && !row.round.empty() && row.round != place_.round_cell);
    const bool goes_on = round_.has_begun() && !opens_round && !round_.ends_before(words);
    if (round_.has_begun() && !goes_on) {
        lines_ = first_line;
        return false;
    }
    header_.starts_match = header_.starts_match || opens_game;
    if (has_moves) remember_cells(row);
    for (const HeaderLine& header : row.headers)
        if (!goes_on || header.key == "result") apply(header);
    place_.table_has_rows = place_.is_inside_line = place_.is_inside_row = true;
    place_.words = std::move(words);
    place_.rest = {};
    const bool is_read = go_on_in_line();
    if (!has_moves) round_.forget_number();
    return is_read;
}

// An empty cell means the same game or round as above.
void ListReader::remember_cells(const Row& row) {
    if (!row.game.empty()) place_.game_cell = row.game;
    if (!row.round.empty()) place_.round_cell = row.round;
}

// With a column for each player, either may hold a row's first move. The first full row shows which.
void ListReader::order_sides(Row& row) {
    const auto& [left, right] = row.moves;
    if (left.empty() || right.empty()) return;
    const bool is_rights_turn =
        is_of(right, Word::Type::colour) && right.front().value == round_.next_position().mover();
    if (!round_.is_under_way()) {
        const bool is_said = header_.first_mover && !Position(header_.rules).cathedral_due();
        right_side_leads_ = count_squares(right) == largest_piece_size ||
                            (is_said && is_of(right, Word::Type::colour) && right.front().value == header_.first_mover);
    } else if (!right_side_leads_ || (round_.has_skipped_turn() && is_of(right, Word::Type::colour))) {
        right_side_leads_ = is_rights_turn && !round_.has_open_colours();
    }
    const bool has_pass = has_word(left, Word::Type::pass) || has_word(right, Word::Type::pass);
    if (has_pass && round_.is_under_way() && is_of(right, Word::Type::colour)) {
        // The pass comes first if the turn has been skipped already.
        const bool right_passes = has_word(right, Word::Type::pass);
        if (round_.has_just_skipped() ? right_passes : !right_passes) std::swap(row.moves[0], row.moves[1]);
    } else if (*right_side_leads_) {
        std::swap(row.moves[0], row.moves[1]);
    }
}

}  // namespace cathedral::records
