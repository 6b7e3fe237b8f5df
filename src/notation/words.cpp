#include "notation/words.hpp"

#include <algorithm>
#include <optional>

#include "base/strings.hpp"
#include "notation/glyphs.hpp"
#include "notation/move_entry.hpp"
#include "notation/moves.hpp"

namespace cathedral {

namespace {

using Type = Word::Type;

constexpr std::size_t words_in_batch = 300;
constexpr std::string_view spaces = " \t";

bool is_listed(std::string_view word, std::string_view list) {
    for (std::size_t at = list.find(word); at != std::string_view::npos && !word.empty(); at = list.find(word, at + 1))
        if ((at == 0 || list[at - 1] == ' ') && (at + word.size() == list.size() || list[at + word.size()] == ' '))
            return true;
    return false;
}

bool is_filler(std::string_view word) {
    return is_listed(word,
                     "a an the on at to then move moves turn squares play plays played place places placed "
                     "build builds built put puts");
}

// The meaning of a word of letters.
Word looked_up(std::string plain) {
    Word word{.plain = std::move(plain)};
    if (const bool is_dark = is_listed(word.plain, "dark black d b");
        is_dark || is_listed(word.plain, "light white l w")) {
        word.type = Type::colour;
        word.value = is_dark ? dark : light;
    }
    if (is_listed(word.plain, "pass passes skip skips skipped")) word.type = Type::pass;
    if (is_listed(word.plain, "resign resigns resigned")) word.type = Type::resigns;
    for (int kind = 0; kind < kind_count && word.plain.size() >= 3; ++kind) {
        if (!kind_table[kind].name.starts_with(word.plain)) continue;
        word.type = Type::piece;
        word.value = kind;
    }
    return word;
}

std::string take_letters(Glyphs& at) {
    std::string word;
    for (; at.is_in_word(); at.advance()) word += at.front();
    return word;
}

// A letter and one or two digits, on the board or not.
bool has_square_form(std::string_view word) {
    return (word.size() == 2 || word.size() == 3) && is_letter(word[0]) && is_digit(word[1]) && is_digit(word.back());
}

bool is_on_board(std::string_view word) {
    const int row = has_square_form(word) ? parse_int(word.substr(1)).value_or(0) : 0;
    return row >= 1 && row <= board_size && word[0] <= 'j';
}

// `a9b9b10` as `a9,b9,b10`, or else empty.
std::string with_commas(std::string_view word) {
    std::string squares;
    while (!word.empty()) {
        const std::size_t size = word.size() > 2 && is_digit(word[2]) ? 3 : 2;
        if (!is_on_board(word.substr(0, size))) return "";
        squares.append(squares.empty() ? "" : ",").append(word.substr(0, size));
        word.remove_prefix(size);
    }
    return squares;
}

// What the text up to one of the `ends` is made of. Remarks in braces don't count.
struct Stretch {
    Glyphs end;
    bool has_prose = false;
    bool has_squares = false;
};

Stretch stretch_to(Glyphs at, std::string_view ends) {
    Stretch stretch{at};
    bool is_in_braces = false;
    while (at.front() != 0 && !at.is_any_of(ends)) {
        if (!at.is_in_word() || is_in_braces) {
            is_in_braces = at.front() == '{' || (is_in_braces && at.front() != '}');
            at.advance();
            continue;
        }
        const std::string word = take_letters(at);
        const bool has_digit = std::any_of(word.begin(), word.end(), is_digit);
        if (is_mistyped_square(word) || !with_commas(word).empty())
            stretch.has_squares = true;
        else if (!has_digit && (word.size() > 2 || word == "ok" || word[0] == Glyphs::foreign) && !is_filler(word))
            stretch.has_prose = stretch.has_prose || looked_up(word).type == Type::other;
    }
    stretch.end = at;
    return stretch;
}

class Scanner {
public:
    Scanner(std::string_view text, const Wording& wording) : at_(text), wording_(wording) {}

    std::vector<Word> scan(std::string_view& rest) {
        words_.reserve(4);
        while (!is_batch_full()) {
            skip_gap();
            if (at_.front() == 0) break;
            const Glyphs start = at_;
            std::optional<Word> word = take_word();
            if (!word) {
                gap_ = Gap::hard;
                continue;
            }
            word->text = at_.since(start);
            word->gap = gap_;
            word->has_capitals = start.is_capital();
            if (word->type == Type::squares) at_.take_all(".!?:");
            has_move_ = has_move_ || word->type == Type::squares;
            // As in `the tavern on square j1`.
            const bool is_second_piece = !words_.empty() && words_.back().type == Type::piece && gap_ == Gap::hard;
            if (!is_second_piece || word->plain != "square") words_.push_back(std::move(*word));
            gap_ = Gap::narrow;
        }
        rest = at_.rest();
        return std::move(words_);
    }

private:
    bool is_batch_full() const {
        if (words_.size() < words_in_batch) return false;
        Glyphs next = at_;
        next.take_all(spaces);
        const bool ends_move = words_.back().type == Type::squares && words_.back().value > 1 && next.is_in_word() &&
                               looked_up(take_letters(next)).type != Type::piece;
        return ends_move || words_.size() >= 10 * words_in_batch;
    }

    void skip_gap() {
        is_set_off_ = is_quoted_ = false;
        for (int blanks = 0; at_.is_any_of(" \t\n;|,\"'-[]`*_"); at_.advance()) {
            const char mark = at_.front();
            const bool is_tight = mark == '-' || (mark == ';' && !at_.rest().starts_with("; "));
            Gap gap = at_.is_any_of("\n[]") ? Gap::hard : Gap::cell;
            if (mark == ' ' || mark == '\t' || is_tight) gap = mark == ' ' && ++blanks == 1 ? Gap::narrow : Gap::wide;
            gap_ = std::max(gap_, gap);
            is_set_off_ = is_set_off_ || gap == Gap::wide || at_.is_any_of(";|,\"[");
            is_quoted_ = mark == '"';
        }
    }

    // Empty for one that says nothing.
    std::optional<Word> take_word() {
        if (const auto colour = take_name()) return Word{.type = Type::colour, .value = *colour};
        if (auto remark = take_remark()) return remark;
        if (at_.front() == '(') return take_bracket();
        if (at_.take(')')) return Word{.type = Type::close};
        if (at_.take_all(".:!?") > 0) return std::nullopt;
        if (take_pointer()) return std::nullopt;
        if (auto result = take_result()) return result;
        if (auto number = take_number()) return number;
        const Glyphs start = at_;
        std::string plain = take_letters(at_);
        if (auto squares = take_squares(plain, start.is_capital())) return squares;
        if (is_word_end() && !parse_int(plain)) {
            // `d6 to d8` is neither one move nor two.
            const bool is_range = plain == "to" && !words_.empty() && words_.back().type == Type::squares;
            if (is_filler(plain) && !is_range) return std::nullopt;
            if (auto heading = take_heading(plain)) return heading;
            if (!plain.empty()) return looked_up(std::move(plain));
        }
        for (; at_.front() != 0 && !at_.is_any_of(" \t\n;|,\"()[]{"); at_.advance()) plain += at_.front();
        return Word{.plain = std::move(plain)};
    }

    // As in `Dark -> inn @ a9,b9,b10`. Between squares it may mean a range, and so stays to be refused.
    bool take_pointer() {
        Glyphs end = at_;
        const bool follows_squares = !words_.empty() && words_.back().type == Type::squares;
        if (follows_squares || end.take_all("@=>") == 0 || !end.is_any_of(" \t\"")) return false;
        at_ = end;
        return true;
    }

    bool is_word_end() const { return at_.front() == 0 || at_.is_any_of(" \t\n;|,\"'-[]`*_(){#.:!?"); }

    std::optional<Colour> take_name() {
        std::optional<Colour> found;
        Glyphs end = at_;
        for (const Colour colour : both_colours) {
            Glyphs name(wording_.names[colour]);
            Glyphs text = at_;
            const auto is_same = [&] {
                return name.front() == text.front() &&
                       (name.front() != Glyphs::foreign || name.rest().substr(0, 2) == text.rest().substr(0, 2));
            };
            for (; name.front() != 0 && is_same(); name.advance()) text.advance();
            if (name.front() != 0 || text.is_in_word() || text.rest().size() >= end.rest().size()) continue;
            found = colour;
            end = text;
        }
        at_ = end;
        return found;
    }

    Word remark_to(const Glyphs& end, bool is_closed = true) {
        Word word{.type = Type::remark, .plain = std::string(trim(end.since(at_))), .is_closed = is_closed};
        at_ = end;
        return word;
    }

    std::optional<Word> take_remark() {
        if (at_.front() == '#' || at_.rest().starts_with("//")) {
            at_.take_all(at_.front() == '#' ? "#" : "/");
            return remark_to(Glyphs(at_.rest().substr(std::min(at_.rest().find('\n'), at_.rest().size()))));
        }
        if (at_.take('{')) {
            Glyphs end = at_;
            while (end.front() != 0 && !end.is_any_of("{}")) end.advance();
            if (end.front() == '{') return Word{.plain = "{"};
            Word word = remark_to(end, end.front() == '}');
            at_.take('}');
            return word;
        }
        // Plain words that are set off from a move need no mark, unless they could hide another.
        if (!is_set_off_ || !has_move_ || at_.rest().size() > unscanned_ || at_.front() == '(') return std::nullopt;
        const Stretch stretch = stretch_to(at_, is_quoted_ ? "\"\n" : "\t\n|]#");
        unscanned_ = stretch.end.rest().size();
        if (!stretch.has_prose || stretch.has_squares) return std::nullopt;
        Word word = remark_to(stretch.end);
        word.plain.erase(word.plain.find_last_not_of(",; ") + 1);
        return word;
    }

    // A bracket holds a number, a colour, a piece, a remark or a variation.
    std::optional<Word> take_bracket() {
        at_.advance();
        const Glyphs inside = at_;
        std::optional<Word> word = take_number();
        if (word && at_.since(inside).ends_with(')')) return word;
        at_ = inside;
        const auto colour = take_name();
        word = colour ? Word{.type = Type::colour, .value = *colour} : looked_up(take_letters(at_));
        word->is_closed = true;
        if ((word->type == Type::colour || word->type == Type::piece) && at_.take(')')) return word;
        at_ = inside;
        if (at_.take_all("!?") > 0 && at_.take(')')) return std::nullopt;
        at_ = inside;
        const Stretch stretch = stretch_to(at_, "()\n");
        if (!stretch.has_prose && (stretch.has_squares || stretch.end.front() != ')')) return Word{.type = Type::open};
        Glyphs end = stretch.end;
        for (int depth = 1; end.front() != 0 && (end.front() != ')' || --depth > 0); end.advance())
            depth += end.front() == '(' ? 1 : 0;
        word = remark_to(end);
        if (!at_.take(')')) word->type = Type::other;
        return word;
    }

    std::optional<Word> take_result() {
        Glyphs end = at_;
        std::string plain;
        for (; plain.size() < 16 && (end.is_in_word() || end.is_any_of("+-/")); end.advance()) plain += end.front();
        if (!plain.starts_with("b+") && !plain.starts_with("w+") && plain != "1-0" && plain != "0-1" &&
            plain != "1/2-1/2")
            return std::nullopt;
        at_ = end;
        return Word{.type = Type::result, .plain = std::move(plain)};
    }

    // `12.`, `12)`, `12:`, `12...` or a bare `12`.
    std::optional<Word> take_number() {
        if (!is_digit(at_.front())) return std::nullopt;
        Glyphs end = at_;
        Word word{.type = Type::number, .plain = take_letters(end)};
        const std::optional<int> number = parse_int(word.plain);
        if (!number || word.plain.size() > 3) return std::nullopt;
        word.is_closed = end.take_all(".):") > 0;
        if (word.is_closed ? is_digit(end.front()) : end.front() != 0 && !end.is_any_of(" \t\n;|,\"*`]"))
            return std::nullopt;
        word.value = *number;
        if (!word.is_closed && end.front() == ',') word.plain += ',';
        at_ = end;
        return word;
    }

    std::optional<Word> take_heading(const std::string& plain) {
        if (plain != "round" && plain != "game") return std::nullopt;
        const Glyphs start = at_;
        at_.take_all(":.");
        if (at_.take_all(" \t") == 0) at_.take_all(",;");
        if (take_number()) return Word{.type = plain == "game" ? Type::game : Type::round};
        at_ = start;
        return std::nullopt;
    }

    // Goes on from the first square. A mistyped one stays in the word, for parse_turn to refuse.
    std::optional<Word> take_squares(const std::string& first, bool is_capital) {
        Word word{.type = Type::squares, .plain = first.size() > 3 ? with_commas(first) : first};
        if (is_capital && first.size() > 3 && !move_on(word.plain)) return std::nullopt;
        const bool is_sound = is_on_board(word.plain) || word.plain.find(',') != std::string::npos;
        if (!is_sound && !has_square_form(first) && !is_mistyped_square(first)) return std::nullopt;
        const Glyphs start = at_;
        while (word.plain.size() <= max_move_length && take_next_square(word.plain)) continue;
        const std::string_view built = std::string_view(word.plain).substr(0, word.plain.find('/'));
        word.value = 1 + static_cast<int>(std::count(built.begin(), built.begin() + built.find_last_not_of(','), ','));
        const std::string_view second =
            std::string_view(word.plain).substr(std::min(first.size() + 1, word.plain.size()));
        if (is_sound ? is_word_end() || word.value > 1 : has_square_form(second.substr(0, second.find(','))))
            return word;
        at_ = start;
        return std::nullopt;
    }

    bool take_next_square(std::string& squares) {
        Glyphs next = at_;
        const bool is_spaced = next.take_all(spaces) > 0;
        const char joint = next.front();
        if (joint != ',' && joint != '/' && (is_spaced || !next.is_any_of("-.:_+"))) return false;
        if (next.rest().starts_with("//")) return false;
        int joints = 0;
        bool is_followed_by_space = false;
        for (; next.take(joint); ++joints) is_followed_by_space = next.take_all(spaces) > 0;
        const bool ends_line = next.front() == 0 || next.is_any_of("\n#");
        if (joint == ',' && is_followed_by_space && !ends_line && wording_.spacing == Spacing::comma_parts)
            return false;
        if (joint == '-' && is_followed_by_space && !ends_line) return false;
        const Glyphs start = next;
        const std::string word = take_letters(next);
        const bool is_odd_joint = joint != ',' && joint != '/' && joint != '-';
        if (is_odd_joint && (is_followed_by_space || !has_square_form(word) || squares.front() > 'j')) return false;
        const bool is_numbered = parse_int(word) && next.is_any_of(".)") && is_followed_by_space;
        const bool is_wordy = std::none_of(word.begin(), word.end(), is_digit) && (word.size() > 3 || word == "inn");
        if (joint != '/' && (is_numbered || is_wordy || (word.empty() && next.is_any_of("\"[{(")))) return false;
        squares.append(std::min<std::size_t>(joints, 9), joint == '/' ? '/' : ',') +=
            has_square_form(word) ? word : next.since(start);
        at_ = next;
        return !word.empty();
    }

    Glyphs at_;
    const Wording& wording_;
    std::vector<Word> words_;
    Gap gap_ = Gap::hard;
    bool is_set_off_ = false;
    bool is_quoted_ = false;
    bool has_move_ = false;
    std::size_t unscanned_ = std::string_view::npos;  // no remark starts before so many bytes are left
};

}  // namespace

std::vector<Word> take_words(std::string_view& text, const Wording& wording) {
    return Scanner(text, wording).scan(text);
}

bool is_mistyped_square(std::string_view word) {
    if (word.find(Glyphs::foreign) != std::string_view::npos) return false;
    if (word.size() < 2 || word.size() > 3 || word[0] < 'a' || word[0] > 'l' || is_on_board(word)) return false;
    const std::string_view row = word.substr(1);
    return row == "l" || row == "lo" || std::any_of(row.begin(), row.end(), is_digit);
}

}  // namespace cathedral
