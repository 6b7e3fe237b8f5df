#include "records/list_round.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "records/properties.hpp"
#include "records/prose.hpp"
#include "records/replay_text.hpp"
#include "text/reasons.hpp"

namespace cathedral::records {

namespace {

bool starts_move_with(const Word& word) { return word.type == Word::Type::squares || word.type == Word::Type::piece; }

// What is no row stays, to be refused.
std::string with_rows_flipped(std::string_view squares) {
    std::string flipped;
    while (!squares.empty()) {
        const std::size_t digits = std::min(squares.find_first_not_of("0123456789"), squares.size());
        const int row = parse_int(squares.substr(0, digits)).value_or(0);
        const std::string_view part = squares.substr(0, std::max<std::size_t>(digits, 1));
        flipped += row >= 1 && row <= board_size ? std::to_string(board_size + 1 - row) : std::string(part);
        squares.remove_prefix(part.size());
    }
    return flipped;
}

}  // namespace

Position ListRound::next_position() const {
    return is_under_way() ? builder_->position() : header_.position.value_or(Position(header_.rules));
}

bool ListRound::has_open_colours() const {
    return assumed_first_mover_ && builder_->moves() == 1 && builder_->has_no_variations() &&
           builder_->round().position_before(0).cathedral_due();
}

bool ListRound::ends_before(std::span<const Word> words) const {
    if (!builder_ || builder_->is_in_variation()) return false;
    const Word& first = words.front();
    if (first.type == Word::Type::round || first.type == Word::Type::game) return true;
    if (first.type == Word::Type::number && first.value == 1 && numbering_.last() > 1) return true;
    if (is_under_way()) return false;
    const auto leads_in = [](const Word& word) {
        return word.type == Word::Type::number || word.type == Word::Type::colour || word.type == Word::Type::label;
    };
    const auto next = std::find_if_not(words.begin(), words.end(), leads_in);
    return next != words.end() && starts_move_with(*next);
}

void ListRound::read(std::span<const Word>& words, const Source& source) {
    if (std::exchange(line_, source.lines.number()) != line_) close_entry();
    if (awaits_squares() && words.front().type != Word::Type::squares) require_no_open_move();
    if (!builder_) ends_lines_in_commas_ = source.lines.line().ends_with(',');
    for (bool follows_move = false; !words.empty() && !ends_before(words);) {
        const Word& word = words.front();
        const std::size_t offset =
            source.is_row || word.text.empty() ? 0 : word.text.data() - source.lines.line().data();
        progress_ = {line_, offset, move_number() - 1};
        try {
            if (starts_move_with(word)) {
                read_move(words, source);
                follows_move = true;
            } else {
                read_word(word, follows_move);
                words = words.subspan(1);
            }
        } catch (const InputError& error) {
            const std::string_view text = word.type == Word::Type::number ? word.plain : word.text;
            throw error_at(line_, move_number(), starts_move_with(word) ? move_.text : text, error.problem());
        }
    }
}

void ListRound::read_word(const Word& word, bool follows_move) {
    using enum Word::Type;
    if (move_.kind && word.type != open && word.type != colour && word.type != remark && word.type != other)
        throw InputError("piece-without-squares", "the {kind} before it has no squares",
                         {{"kind", name_of(*move_.kind)}});
    if (word.type != colour && word.type != label && word.type != open && word.type != remark) open_number_.reset();
    switch (word.type) {
        case number:
            return read_number(word);
        case game:
            header_.starts_match = true;
            return;
        case colour:
            if (move_.colour && move_.colour != word.value)
                throw InputError("both-colours", "both colours are named for one move");
            move_.colour = static_cast<Colour>(word.value);
            move_line_ = line_;
            return;
        case label:
            label_ = word.text;
            has_labels_ = has_labels_ || !builder_;
            return;
        case remark:
            return comment(word.plain);
        case result:
            return state_result(word.plain, line_);
        case resigns:
            if (!builder_) throw InputError("no-round", "no round has begun");
            return end_early(Result::lost_by(take_colour(builder_->position().mover()), Ending::resigned), line_);
        case pass:
            if (move_number() == 1) throw InputError("pass-first", "nobody may pass by choice");
            require_skipped(builder_->position(), take_colour(opponent(builder_->last_mover())));
            has_just_skipped_ = false;
            return numbering_.add_move(true);
        case open:
        case close:
            return read_bracket(word, follows_move);
        case other:
            throw InputError(why_no_move(word));
        default:
            return;
    }
}

void ListRound::read_number(const Word& word) {
    if (builder_ && (!is_under_way() || builder_->is_in_variation())) return;
    // `9,b9,b10` has lost a letter.
    const auto moves = static_cast<int>(move_number());
    const bool is_first = builder_ && !std::exchange(has_numbers_, true);
    const bool is_in_squares = word.plain.ends_with(',');
    if (is_first && !word.is_closed && (is_in_squares || word.value > moves || 2 * word.value + 2 < moves))
        throw InputError("stray-number", "this is neither a square nor the move's number");
    has_numbers_ = true;
    close_entry();
    numbering_.add_number(word.value);
    open_number_ = word.value;
    move_line_ = line_;
}

// A bracket that follows no move, as in `inn (a9,b9,b10)`, only holds one.
void ListRound::read_bracket(const Word& word, bool follows_move) {
    if (word.type == Word::Type::close) {
        if (brackets_.empty()) throw InputError("bracket-unopened", "a bracket closes that was never opened");
        if (brackets_.back()) builder_->close_variation();
        return brackets_.pop_back();
    }
    const bool is_announced = move_.kind || move_.colour || !label_.empty() || open_number_;
    brackets_moves_ = brackets_moves_ || move_number() == 1;
    const bool is_variation = !is_announced && builder_ && (!brackets_moves_ || (follows_move && !brackets_.empty()));
    if (is_variation) builder_->open_variation();
    brackets_.push_back(is_variation);
}

Colour ListRound::take_colour(Colour usual) {
    for (const Colour colour : both_colours)
        if (!label_.empty() && lower_case(label_) == lower_case(labels_[colour])) usual = colour;
    label_.clear();
    return std::exchange(move_.colour, std::nullopt).value_or(usual);
}

void ListRound::read_move(std::span<const Word>& words, const Source& source) {
    const Word& first = words.front();
    if (move_.kind && first.type == Word::Type::piece && move_.kind != static_cast<Kind>(first.value))
        throw InputError("no-squares-follow", "no squares follow the piece");
    if (!builder_) in_capitals_ = first.type == Word::Type::squares ? first.has_capitals : words.back().has_capitals;
    move_line_ = line_;
    const bool goes_on = awaits_squares();
    take_move(words, source.is_row ? Spacing::parts : spacing_, move_);
    if (move_.squares.empty()) return;
    if (move_.squares.ends_with(',')) settle_commas(words.empty(), source.is_row);
    if (move_.squares.ends_with(',') && words.empty() && spacing_ == Spacing::parts && !source.is_row &&
        move_.squares.size() <= max_move_length)
        return;
    if (source.is_row && first.is_closed) move_.allows_handle = false;
    if (!builder_ && !words.empty() && starts_move_with(words.front())) has_labels_ = false;
    play(source, goes_on ? Gap::hard : first.gap);
}

// A sheet pads its short rows with commas. One alone is more likely a move that was cut off.
void ListRound::settle_commas(bool ends_line, bool is_row) {
    const std::size_t size = move_.squares.find_last_not_of(',') + 1;
    const auto cells = std::count(move_.squares.begin(), move_.squares.end(), ',') + 1;
    const bool is_padded = ends_lines_in_commas_ || move_.squares.size() > size + 1 || cells == largest_piece_size;
    if (is_padded && !is_row && (spacing_ != Spacing::parts || !ends_line)) move_.squares.resize(size);
}

void ListRound::play(const Source& source, Gap gap) {
    if (header_.rows_from_top) move_.squares = with_rows_flipped(move_.squares);
    if (!builder_) begin();
    if (source.has_columns && has_open_colours() && move_.colour == opponent(builder_->position().mover()))
        builder_->swap_colours();
    const Position before = builder_->position();
    const Turn turn = with_spared_pieces(before, read_turn(before, move_), source.lines);
    if (spacing_ == Spacing::comma_parts && move_number() == 1 && turn.move.size() == 1)
        throw InputError("commas-join", "commas join the squares of one move");
    if (move_.colour) assumed_first_mover_.reset();
    if (!builder_->is_in_variation()) {
        check_label();
        Position after = before;
        after.play(turn);
        has_just_skipped_ = after.to_move() == before.mover() && !after.cathedral_due();
        numbering_.add_move(has_just_skipped_);
        if (entry_.moves++ == 0) entry_ = {.line = line_, .moves = 1, .start = before};
        entry_.is_close = entry_.is_close && (entry_.moves == 1 || gap == Gap::narrow);
        entry_.is_bare = entry_.is_bare && !source.is_row && !move_.kind && (entry_.moves == 1 || gap <= Gap::wide) &&
                         (spacing_ != Spacing::parts || turn.move.size() == 1) && entry_.moves <= largest_piece_size;
        if (entry_.is_bare) {
            entry_.squares.append(entry_.moves > 1 ? "," : "") += to_string(turn.move);
            entry_.text.append(entry_.moves > 1 ? " " : "") += move_.text;
        }
    }
    builder_->play(turn);
    move_ = {};
    label_.clear();
    open_number_.reset();
}

// A name stands for the colour that it is first seen with. Nobody owns the cathedral.
void ListRound::check_label() {
    const Position& position = builder_->position();
    if (label_.empty() || position.cathedral_due()) return;
    // `Zug 3` is no name, but the move's number in another language.
    if (label_.ends_with(" " + std::to_string(move_number()))) return;
    std::string& known = labels_[position.mover()];
    if (lower_case(label_) == lower_case(labels_[opponent(position.mover())]))
        throw InputError("not-turn-of", "it is not the turn of {'text'}, so a move may be missing", {{"text", label_}});
    if (!known.empty() && lower_case(label_) != lower_case(known))
        throw InputError("turn-of-another", "it is the turn of {'expected'}, not of {'text'}",
                         {{"expected", known}, {"text", label_}});
    known = label_;
    ++labelled_moves_;
}

void ListRound::close_entry() {
    if (entry_.moves > 1) {
        const std::optional<Move> whole = entry_.is_bare ? move_on(entry_.squares) : std::nullopt;
        const bool is_plain_pair = spacing_ == Spacing::parts && entry_.moves == 2 && !entry_.is_close;
        if (!whole || !entry_.start.is_legal(*whole) || is_plain_pair)
            has_full_entries_ = true;
        else if (!doubtful_ || (doubtful_->moves == 2 && entry_.moves > 2))
            doubtful_ = entry_;
    }
    lone_entries_ += entry_.moves == 1 ? 1 : 0;
    entry_.moves = 0;
}

// Where every other line has one move, `a9 b9 b10` is an inn, and `a9 a10` could be a stable.
bool ListRound::has_one_reading(Notes& notes) const {
    if (!doubtful_ || has_full_entries_ || lone_entries_ == 0 || builder_->position().is_over()) return true;
    if (doubtful_->moves > 2 || spacing_ != Spacing::parts) return false;
    const std::string& squares = doubtful_->squares;

    if (lone_entries_ > 2)
        throw Ambiguity(error_at(doubtful_->line, Problem("one-move-or-two",
                                                          "{'text'} could be one move or two: write {squares} for a "
                                                          "stable, or put a semicolon between two taverns",
                                                          {{"text", doubtful_->text}, {"squares", squares}}))
                            .problem());
    notes.warn(
        doubtful_->line,
        Problem("read-as-two",
                "{'text'} is read as two moves: write {squares} for a stable, or put a semicolon between two taverns",
                {{"text", doubtful_->text}, {"squares", squares}}));
    return true;
}

void ListRound::begin() {
    starts_match_ = std::exchange(header_.starts_match, false);
    const auto first_mover = std::exchange(header_.first_mover, std::nullopt);
    std::optional<Position> start = std::exchange(header_.position, std::nullopt);
    if (!start && first_mover) start = Position(header_.rules, *first_mover);
    if (!start && move_.colour) start = start_with_mover(header_.rules, *move_.colour);
    if (!start) assumed_first_mover_ = usual_first_movers_[starts_match_ ? 1 : 0];
    builder_.emplace(start ? *start : Position(header_.rules, *assumed_first_mover_), header_.names);
    builder_->comment(opening_comment_);
    if (!header_.result.empty()) {
        result_ = std::exchange(header_.result, "");
        result_line_ = header_.result_line;
    }
}

void ListRound::comment(std::string_view text) {
    if (builder_) return builder_->comment(text);
    opening_comment_.append(opening_comment_.empty() || text.empty() ? "" : "\n") += text;
}

void ListRound::state_result(std::string_view text, std::size_t line) {
    if (!builder_ || header_.starts_match) {
        header_.result = text;
        header_.result_line = line;
        return;
    }
    result_ = text;
    result_line_ = line;
    if (const auto early = parse_early_result(text)) early_result_ = early;
}

void ListRound::end_early(const Result& early, std::size_t line) {
    result_ = result_text(early);
    result_line_ = line;
    early_result_ = early;
}

void ListRound::require_no_open_move() const {
    if (move_.text.empty()) return;
    try {
        read_turn(next_position(), move_);
    } catch (const InputError& error) {
        throw error_at(move_line_, move_number(), move_.text, error.problem());
    }
}

std::optional<ReadRound> ListRound::finish(bool is_last, Notes& notes) {
    require_no_open_move();
    if (is_under_way() && (move_.colour || (is_last && open_number_)))
        throw error_at(
            move_line_, move_number(), open_number_ ? std::to_string(*open_number_) + "." : title_of(*move_.colour),
            open_number_ ? Problem("cut-off-number", "no move follows the number, so the file may be cut off")
                         : Problem("cut-off-colour", "no move follows the colour, so the file may be cut off"));
    if (!brackets_.empty())
        throw error_at(line_, Problem("bracket-open", "a bracket is still open, so the text may be cut off"));
    if (!builder_) return std::nullopt;
    close_entry();
    if (!has_one_reading(notes)) {
        progress_ = {doubtful_->line};
        throw error_at(
            doubtful_->line,
            Problem("one-move-or-several", "{'text'} could be one move or several; join a move's squares by commas",
                    {{"text", doubtful_->text}}));
    }
    if (is_last && !header_.result.empty()) {
        result_ = header_.result;
        result_line_ = header_.result_line;
    }
    RecordNode& root = builder_->root();
    for (const Colour colour : both_colours)
        if (labelled_moves_ > 2 && !root.has(name_property(colour)) && !parse_int(labels_[colour]) &&
            !labels_[colour].empty())
            root.set(name_property(colour), labels_[colour]);
    // The board gives the score of a round that is over.
    if (const auto early = parse_early_result(result_))
        write_early_result(root, *early);
    else if (const auto score = parse_score(result_); !score && !result_.empty())
        notes.skip(result_line_);
    else if (score && !builder_->position().is_over())
        root.set("RE", score->text());
    ReadRound read = std::move(*builder_).finish();
    read.starts_match = starts_match_;
    read.result = result_;
    read.line = result_.empty() ? line_ : result_line_;
    return read;
}

}  // namespace cathedral::records
