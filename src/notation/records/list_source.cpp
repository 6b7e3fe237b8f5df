// Reads a plain list of moves. Other text may surround a round, but may not interrupt one, so that a mistyped move is
// never passed over.
#include <utility>

#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "notation/records/list_words.hpp"
#include "notation/records/properties.hpp"
#include "notation/records/source.hpp"
#include "rules/text.hpp"

namespace cathedral::records {

namespace {

// What `Key: value` lines have said.
struct ListHeader {
    Rules rules;
    RecordNode names;
    std::optional<Colour> first_mover;  // these two hold for one round
    std::optional<Position> position;
};

class ListSource : public RoundSource {
public:
    ListSource(std::string_view text, const Rules& rules) : lines_(text), header_{.rules = rules} { enter_line(); }

    std::optional<ReadRound> next(Colour first_mover) override {
        round_.reset();
        first_mover_ = first_mover;
        stray_.reset();
        last_number_.reset();
        result_.clear();
        while (!lines_.at_end() && read_line()) {
            lines_.advance();
            enter_line();
        }
        if (lines_.at_end() && open_number_line_ != 0 && is_under_way())
            throw error_at(open_number_line_, move_number(), std::to_string(last_number_.value_or(0)) + ".",
                           "no move follows the number, so the file may be cut off");
        if (!round_ && has_start()) begin_round();
        if (!round_) return std::nullopt;
        if (!result_.empty()) root_.set("RE", result_);
        return with_tree(*round_, std::move(root_));
    }

private:
    void enter_line() {
        rest_ = without_lead_in(lines_.line());
        has_moves_ = is_move_line(lines_.line()) || has_next_number();
    }

    // Then even a line that looks like no move is meant as one.
    bool has_next_number() const {
        if (!last_number_ || !is_under_way()) return false;
        const std::string number = std::to_string(*last_number_ + 1);
        return rest_ == number || rest_ == number + "." || rest_.starts_with(number + ". ") ||
               rest_.starts_with(number + ")");
    }

    bool is_under_way() const { return round_ && !round_->position().is_over(); }

    // That is enough to make a round, even one with no moves.
    bool has_start() const { return header_.position || header_.first_mover; }

    std::size_t move_number() const { return round_ ? round_->turns().size() + 1 : 1; }

    // These return false where the next round begins, and leave that unread.
    bool read_line() {
        if (!has_moves_) return read_other_line();
        while (true) {
            std::string_view after = rest_;
            Word word = take_word(after);
            if (word.kind == Word::Kind::end) return true;
            if (round_ && begins_round(word)) return false;
            if (stray_ && word.kind == Word::Kind::move)
                throw error_at(stray_->number(), move_number(), stray_->line(),
                               "this is not a move; put # before a remark");
            rest_ = after;
            if (word.kind == Word::Kind::move) join_wrapped(word.text);
            try {
                read_word(word);
            } catch (const InputError& error) {
                throw error_at(lines_.number(), move_number(), word.text, error.what());
            }
        }
    }

    bool read_other_line() {
        std::string_view words = rest_;
        const Word::Kind first = take_word(words).kind;
        if (first == Word::Kind::end) return true;
        if (first == Word::Kind::heading) return !round_;
        const std::size_t colon = rest_.substr(0, 20).find(':');
        const std::string key = colon == std::string_view::npos ? "" : lower_case(trim(rest_.substr(0, colon)));
        const bool says_start = key == "first" || key == "position";
        if (!round_ && has_start() && (says_start || key == "game" || key == "result")) begin_round();
        if (round_ && (says_start || key == "game")) return false;
        try {
            if (!key.empty() && read_header(key, std::string(trim(with_plain_spaces(rest_.substr(colon + 1))))))
                return true;
        } catch (const InputError& error) {
            throw error_at(lines_.number(), error.what());
        }
        if (round_ && !stray_) stray_ = lines_;
        return true;
    }

    bool read_header(const std::string& key, const std::string& value) {
        if (key == "rules") {
            header_.rules = parse_rules(value);
            if (header_.position) header_.position = Position(header_.rules, header_.position->setup());
            return !round_;
        }
        if (key == "game")
            header_.names = {};
        else if (key == "first")
            header_.first_mover = parse_colour(value);
        else if (key == "position")
            header_.position = parse_position(header_.rules, value);
        else if (key == "result")
            read_result(value);
        else if (key == "dark" || key == "light" || key == "date")
            header_.names.set(key == "date" ? "DT" : "P" + letter_of(parse_colour(key)), value);
        else
            return false;
        // In the middle of a round, `Dark: e55` is a mistyped move.
        return !round_ || key == "result";
    }

    // Only an early end needs noting: the board gives any other result.
    void read_result(std::string_view text) {
        const std::string result = lower_case(text.substr(0, 3));
        for (const char* known : {"B+R", "W+R", "B+T", "W+T", "B+F", "W+F"})
            if (result == lower_case(known)) result_ = known;
    }

    bool begins_round(const Word& word) const {
        if (word.kind == Word::Kind::heading) return true;
        if (word.kind == Word::Kind::number) return parse_int(word.text) == 1 && last_number_.value_or(0) > 1;
        return word.kind == Word::Kind::move && (!is_under_way() || !result_.empty());
    }

    // A mail program may break a line after a comma.
    void join_wrapped(std::string& move) {
        while (move.ends_with(',') && move.size() <= longest_move_text && trim(rest_).empty()) {
            LineCursor following = lines_;
            following.advance();
            std::string_view words = without_lead_in(following.line());
            const Word word = take_word(words);
            if (word.kind != Word::Kind::move) return;
            move += word.text;
            lines_ = following;
            rest_ = words;
        }
    }

    void read_word(const Word& word) {
        open_number_line_ = word.kind == Word::Kind::number ? lines_.number() : 0;
        switch (word.kind) {
            case Word::Kind::number:
                return check_number(parse_int(word.text).value_or(0));
            case Word::Kind::colour:
                named_mover_ = parse_colour(word.text);
                return;
            case Word::Kind::result:
                return read_result(word.text);
            case Word::Kind::pass:
                return read_pass();
            case Word::Kind::move:
                if (!round_) begin_round();
                if (named_mover_) require_mover(round_->position(), *std::exchange(named_mover_, std::nullopt));
                return round_->play(parse_turn(round_->position(), word.text));
            case Word::Kind::other:
                throw InputError("this is not a move, which is squares joined by commas; put # before a remark");
            case Word::Kind::heading:
            case Word::Kind::end:
                return;
        }
    }

    // A number may stand for one move or for a pair, so all that can be asked is that none is missing.
    void check_number(int number) {
        if (last_number_ && is_under_way() && number != *last_number_ && number != *last_number_ + 1)
            throw InputError("the number before it is " + std::to_string(*last_number_) +
                             ", so a move is missing or out of order");
        last_number_ = number;
    }

    void read_pass() {
        if (move_number() == 1) throw InputError("nobody may pass by choice");
        const Colour last_mover = round_->position_before(round_->turns().size() - 1).mover();
        require_skipped(round_->position(), std::exchange(named_mover_, std::nullopt).value_or(opponent(last_mover)));
    }

    void begin_round() {
        const auto first_mover = std::exchange(header_.first_mover, std::nullopt);
        if (const auto position = std::exchange(header_.position, std::nullopt))
            round_.emplace(*position);
        else if (named_mover_ && !first_mover)
            round_.emplace(start_with_mover(header_.rules, *named_mover_));
        else
            round_.emplace(Position(header_.rules, first_mover.value_or(first_mover_)));
        root_ = header_.names;
    }

    LineCursor lines_;
    std::string_view rest_;  // of the line
    bool has_moves_ = false;
    ListHeader header_;
    std::optional<Colour> named_mover_;

    Colour first_mover_ = dark;
    std::optional<Round> round_;
    RecordNode root_;
    std::string result_;
    std::optional<int> last_number_;
    std::size_t open_number_line_ = 0;  // while the last word is a number
    std::optional<LineCursor> stray_;   // the first line since the round began that is not part of it
};

}  // namespace

std::unique_ptr<RoundSource> list_source(std::string_view text, const Rules& rules) {
    return std::make_unique<ListSource>(text, rules);
}

}  // namespace cathedral::records
