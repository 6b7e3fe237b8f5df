// Reads a plain list of moves. Other text may surround a round, but may not interrupt one, so that a mistyped move is
// never passed over.
#include <utility>

#include "base/strings.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "records/list_words.hpp"
#include "records/numbering.hpp"
#include "records/properties.hpp"
#include "records/source.hpp"
#include "text/reasons.hpp"

namespace cathedral::records {

namespace {

// What the lines before a round have said.
struct ListHeader {
    Rules rules;
    std::size_t rules_line = 0;
    RecordNode names;
    std::optional<Colour> first_mover;  // from here on, these hold for one round
    std::optional<Position> position;
    bool starts_match = false;
};

// The round that is being read.
struct ListRound {
    Colour usual_first_mover = dark;
    std::optional<Round> round;
    RecordNode root;
    bool starts_match = false;
    std::string doubt;  // what was assumed of it, which an error may be due to
    std::string result;
    bool has_ended_early = false;
    Numbering numbering;
    std::size_t open_number_line = 0;  // while the last word is a number
    std::size_t last_move_line = 0;
    std::optional<LineCursor> stray;  // the first line since it began that is not part of it
};

constexpr const char* not_a_move = "this is not a move, which is squares joined by commas; put # before a remark";

class ListSource : public RoundSource {
public:
    ListSource(std::string_view text, const RecordDefaults& defaults)
        : lines_(text), default_first_mover_(defaults.first_mover), header_{.rules = defaults.rules} {}

    std::optional<ReadRound> next(Colour first_mover) override {
        follows_finished_round_ = now_.round && now_.round->position().is_over();
        now_ = {.usual_first_mover = first_mover};
        while (!lines_.at_end() && read_line()) {
            lines_.advance();
            rest_.reset();
        }
        if (!now_.round && has_start()) begin_round();
        if (!now_.round) return std::nullopt;
        if (lines_.at_end()) check_ending();
        if (!now_.result.empty()) now_.root.set("RE", now_.result);
        ReadRound read = with_tree(*now_.round, std::move(now_.root));
        read.starts_match = now_.starts_match;
        return read;
    }

private:
    bool is_under_way() const { return now_.round && !now_.round->position().is_over() && !now_.has_ended_early; }

    // That is enough to make a round, even one with no moves.
    bool has_start() const { return header_.position || header_.first_mover; }

    std::size_t move_number() const { return now_.round ? now_.round->turns().size() + 1 : 1; }

    void check_ending() const {
        if (now_.open_number_line != 0 && is_under_way())
            throw error_at(now_.open_number_line, move_number(), std::to_string(now_.numbering.last()) + ".",
                           "no move follows the number, so the file may be cut off");
        if (header_.rules != now_.round->position().rules())
            throw error_at(header_.rules_line, "the rules must be named before the moves");
    }

    // These return false where the next round begins, and leave that unread.
    bool read_line() {
        if (!rest_) {
            const std::string_view line = without_lead_in(lines_.line());
            if (!holds_moves(line)) return read_other_line(line);
            rest_ = line;
        }
        while (true) {
            std::string_view after = *rest_;
            Word word = take_word(after);
            if (word.kind == Word::Kind::end) return true;
            if (begins_round(word)) return false;
            if (now_.stray && word.kind == Word::Kind::move)
                throw error_at(now_.stray->number(), move_number(), now_.stray->line(), not_a_move);
            rest_ = after;
            if (word.kind == Word::Kind::move) join_wrapped(word.text);
            try {
                read_word(word);
            } catch (const InputError& error) {
                throw error_at(lines_.number(), move_number(), word.text, with_doubt(error.what()));
            }
        }
    }

    bool holds_moves(std::string_view line) const {
        // Before the cathedral, `Dark: B2` is a name.
        if (const auto header = header_in(line); header && !now_.round && max_run_of_squares_length(line) < 2 &&
                                                 header_.position.value_or(Position(header_.rules)).cathedral_due())
            return false;
        return is_move_line(lines_.line()) || (is_under_way() && now_.numbering.is_next(line));
    }

    bool read_other_line(std::string_view line) {
        std::string_view words = line;
        const Word first = take_word(words);
        if (first.kind == Word::Kind::end) return true;
        if (first.kind == Word::Kind::heading) {
            if (begins_round(first)) return false;
            read_word(first);
            return true;
        }
        if (first.kind == Word::Kind::result) {
            read_result(first.text);
            return true;
        }
        const std::optional<HeaderLine> header = header_in(line);
        const bool opens_round =
            header && (header->key == "first" || header->key == "position" || header->key == "game");
        if (opens_round && !now_.round && has_start()) begin_round();
        if (opens_round && now_.round) return false;
        // Straight below a move, such a line is more likely a mistyped one than a signature.
        const bool is_below_move = is_under_way() && now_.last_move_line + 1 == lines_.number();
        const bool looks_like_move = first.kind == Word::Kind::colour ||
                                     (first.kind == Word::Kind::move && first.text.size() <= 3) ||
                                     mentions_square(line);
        if (is_below_move && looks_like_move) throw error_at(lines_.number(), move_number(), line, not_a_move);
        try {
            if (header) read_header(header->key, header->value);
        } catch (const InputError& error) {
            throw error_at(lines_.number(), error.what());
        }
        if (now_.round && !now_.stray) now_.stray = lines_;
        return true;
    }

    void read_header(const std::string& key, const std::string& value) {
        if (key == "rules") {
            header_.rules = parse_rules(value);
            header_.rules_line = lines_.number();
            if (header_.position) header_.position = Position(header_.rules, header_.position->setup());
        } else if (key == "game") {
            header_.names = {};
            header_.starts_match = true;
        } else if (key == "first") {
            header_.first_mover = parse_colour(value);
        } else if (key == "position") {
            header_.position = parse_position(header_.rules, value);
        } else if (key == "result") {
            read_result(value);
        } else {
            read_name(key == "date" ? "DT" : name_property(parse_colour(key)), value);
        }
    }

    void read_name(std::string_view property, const std::string& value) {
        if (value.size() > max_list_name_length)
            throw InputError("a name or a date has at most " + std::to_string(max_list_name_length) + " bytes");
        if (property != "DT" && header_.names.get(property) != value) header_.starts_match = true;
        header_.names.set(property, value);
    }

    // Only an early end needs noting: the board gives any other result.
    void read_result(std::string_view text) {
        if (const auto loss = parse_early_loss(text)) end_early(*loss);
        if (const Word who = take_word(text);
            who.kind == Word::Kind::colour && take_word(text).kind == Word::Kind::resigns)
            end_early({parse_colour(who.text), EarlyEnd::resignation});
    }

    void end_early(const EarlyLoss& loss) {
        now_.result = result_text(loss);
        now_.has_ended_early = now_.round.has_value();
    }

    bool begins_round(const Word& word) const {
        if (!now_.round) return false;
        if (word.kind == Word::Kind::number) return parse_int(word.text) == 1 && now_.numbering.last() > 1;
        return word.kind == Word::Kind::heading || (word.kind == Word::Kind::move && !is_under_way());
    }

    // A mail program may break a line after a comma.
    void join_wrapped(std::string& move) {
        while (move.ends_with(',') && move.size() <= max_move_length && rest_->empty()) {
            LineCursor following = lines_;
            following.advance();
            std::string_view words = following.line();
            const Word word = take_word(words);
            if (word.kind != Word::Kind::move) return;
            move += word.text;
            lines_ = following;
            rest_ = words;
        }
    }

    void read_word(const Word& word) {
        now_.open_number_line = word.kind == Word::Kind::number ? lines_.number() : 0;
        switch (word.kind) {
            case Word::Kind::number:
                if (!now_.round || is_under_way()) now_.numbering.add_number(parse_int(word.text).value_or(0));
                return;
            case Word::Kind::heading:
                header_.starts_match = header_.starts_match || word.text == "game";
                return;
            case Word::Kind::colour:
                named_mover_ = parse_colour(word.text);
                return;
            case Word::Kind::result:
                return read_result(word.text);
            case Word::Kind::resigns:
                if (!now_.round) throw InputError("no round has begun");
                return end_early({take_mover(now_.round->position().mover()), EarlyEnd::resignation});
            case Word::Kind::pass:
                if (move_number() == 1) throw InputError("nobody may pass by choice");
                require_skipped(now_.round->position(), take_mover(opponent(last_mover())));
                return now_.numbering.add_move(true);
            case Word::Kind::move:
                return read_move(word.text);
            case Word::Kind::other:
                throw InputError(not_a_move);
            case Word::Kind::end:
                return;
        }
    }

    Colour take_mover(Colour usual) { return std::exchange(named_mover_, std::nullopt).value_or(usual); }

    Colour last_mover() const { return now_.round->position_before(now_.round->turns().size() - 1).mover(); }

    void read_move(const std::string& text) {
        if (!now_.round) begin_round();
        const Position& position = now_.round->position();
        require_mover(position, take_mover(position.mover()));
        const Turn turn = parse_turn(position, text);
        Position after = position;
        after.play(turn);
        now_.numbering.add_move(after.to_move() == position.mover() && !after.cathedral_due());
        now_.round->play(turn);
        now_.last_move_line = lines_.number();
    }

    void begin_round() {
        now_.starts_match = std::exchange(header_.starts_match, false);
        now_.root = header_.names;
        const auto first_mover = std::exchange(header_.first_mover, std::nullopt);
        if (const auto position = std::exchange(header_.position, std::nullopt)) {
            now_.round.emplace(*position);
        } else if (first_mover || named_mover_) {
            now_.round.emplace(first_mover ? Position(header_.rules, *first_mover)
                                           : start_with_mover(header_.rules, *named_mover_));
        } else {
            const Colour assumed = now_.starts_match ? default_first_mover_ : now_.usual_first_mover;
            now_.round.emplace(Position(header_.rules, assumed));
            now_.doubt = "; if " + title_of(assumed) +
                         " did not build first, put `First: " + std::string(name_of(opponent(assumed))) +
                         "` before this round";
        }
    }

    std::string with_doubt(const std::string& cause) const {
        if (follows_finished_round_ && now_.round && move_number() == 1)
            return "the round before is over, so this begins another, and " + cause;
        return cause.find("mirror image") != std::string::npos ? cause + now_.doubt : cause;
    }

    LineCursor lines_;
    std::optional<std::string_view> rest_;  // of a line of moves
    Colour default_first_mover_;
    ListHeader header_;
    std::optional<Colour> named_mover_;
    bool follows_finished_round_ = false;
    ListRound now_;
};

}  // namespace

std::unique_ptr<RoundSource> list_source(std::string_view text, const RecordDefaults& defaults) {
    return std::make_unique<ListSource>(text, defaults);
}

}  // namespace cathedral::records
