// Random rounds are written down in random styles. Each is read exactly, or refused if it was damaged.
#include <gmock/gmock.h>

#include <algorithm>

#include "base/strings.hpp"
#include "notation/move_entry.hpp"
#include "records/records.hpp"
#include "support/random_rounds.hpp"
#include "text/reasons.hpp"

namespace cathedral::test {
namespace {

using Texts = std::vector<std::string>;

std::string one_of(Random& random, const Texts& choices) {
    return choices[random.below(static_cast<int>(choices.size()))];
}

// One move. A part that the style leaves out is empty.
struct Parts {
    std::string number;
    std::string colour;
    std::string piece;
    std::string squares;
    std::string note;
};

class Style {
public:
    explicit Style(Random& random)
        : random_(random),
          separator_(one_of(random, {"", "", "", "", ",", ";", "\t", "|"})),
          joint_(one_of(random, {",", ",", ", ", " ", "-", "–"})),
          after_number_(one_of(random, {".", ")", ":", "…", ""})),
          after_colour_(one_of(random, {":", "", " plays"})),
          note_marks_(one_of(random, {"# ", "{}", "()"})),
          line_end_(one_of(random, {"\n", "\r\n", "\n\n"})),
          colours_(random.below(2) == 0   ? Texts{"Dark", "Light"}
                   : random.below(2) == 0 ? Texts{"black", "white"}
                                          : Texts{"Ben", "Ada L."}),
          has_numbers_(random.below(2) == 0),
          has_colours_(random.below(2) == 0),
          has_pieces_(random.below(2) == 0),
          has_handles_(has_pieces_ && separator_.empty() && random.below(3) == 0),
          in_capitals_(random.below(5) == 0) {
        for (std::size_t index = order_.size(); index > 1; --index)
            std::swap(order_[index - 1], order_[random.below(static_cast<int>(index))]);
    }

    bool has_numbers() const { return has_numbers_; }

    Parts parts_of(const Position& position, const Turn& turn, std::size_t number) {
        Parts parts;
        if (has_numbers_) parts.number = std::to_string(number);
        if (has_colours_) parts.colour = colours_[position.mover()];
        if (has_pieces_) parts.piece = name_of(turn.move.kind());
        if (random_.below(5) == 0) parts.note = one_of(random_, {"solid", "hm, a1 was better", "très fort"});
        const std::string usual = to_string(turn);
        const std::size_t slash = std::min(usual.find('/'), usual.size());
        for (const char letter : usual.substr(0, slash))
            parts.squares +=
                letter == ',' ? joint_
                              : std::string(1, in_capitals_ && is_letter(letter) ? static_cast<char>(letter - 'a' + 'A')
                                                                                 : letter);
        if (has_handles_) parts.squares = short_form(turn.move, position.mover()).substr(parts.piece.size() + 1);
        parts.squares += usual.substr(slash);
        return parts;
    }

    std::string heading(const Position& start) {
        std::string text = one_of(random_, {"", "A4 club night\n", "Our game, 1 May\n\n"}) +
                           "Dark: Ben\nLight: Ada L.\nRules: " + to_string(start.rules()) + "\n";
        if (!has_colours_) text += "First: " + title_of(*first_mover_at(start)) + "\n";
        if (separator_.empty()) return text;
        return text + line_of({has_numbers_ ? "Move" : "", has_colours_ ? "Player" : "", has_pieces_ ? "Piece" : "",
                               "Squares", "Notes"});
    }

    std::string line_of(const Parts& parts) const {
        std::string line;
        if (separator_.empty()) {
            if (!parts.number.empty()) line += parts.number + after_number_ + " ";
            if (!parts.colour.empty()) line += parts.colour + after_colour_ + " ";
            if (!parts.piece.empty()) line += parts.piece + " ";
            line += parts.squares;
            if (!parts.note.empty()) line += " " + note_marks_.substr(0, 1) + parts.note + note_marks_.substr(1);
            return line + line_end_;
        }
        const std::array cells{parts.number, parts.colour, parts.piece, parts.squares, parts.note};
        for (const int index : order_) {
            const bool needs_quotes = cells[index].find(separator_) != std::string::npos;
            line += (index == order_.front() && separator_ != "|" ? "" : separator_) +
                    (needs_quotes ? '"' + cells[index] + '"' : cells[index]);
        }
        return line + line_end_;
    }

private:
    Random& random_;
    std::string separator_;  // empty for a list
    std::string joint_;
    std::string after_number_;
    std::string after_colour_;
    std::string note_marks_;
    std::string line_end_;
    Texts colours_;
    bool has_numbers_;
    bool has_colours_;
    bool has_pieces_;
    bool has_handles_;
    bool in_capitals_;
    std::array<int, 5> order_{0, 1, 2, 3, 4};
};

// Only slips that leave a trace: no reader can tell one legal move from another.
void damage(Parts& parts, Random& random) {
    const std::size_t digit = parts.squares.find_last_of("0123456789");
    switch (random.below(6)) {
        case 0:
            parts.squares[digit] = 'l';
            return;
        case 1:
            parts.squares.replace(digit, 1, "11");
            return;
        case 2:
            parts.squares = "Lihgt " + parts.squares;
            return;
        case 3:
            parts.squares += " and so on";
            return;
        case 4:
            parts.squares[parts.squares.find_first_not_of("1234 ")] = 'k';
            return;
        default:
            if (parts.piece.empty() || parts.squares.size() < 6) parts.squares += ",x";
            parts.piece = parts.piece.empty() ? "" : parts.piece == "castle" ? "tower" : "castle";
    }
}

TEST(AnyStyle, IsReadExactlyOrRefusedAtTheDamage) {
    int refused = 0;
    for (int seed = 0; seed < soaked(600); ++seed) {
        Random random(seed);
        Round round = random_round(seed);
        for (int undone = random.below(2) * random.below(25); undone > 0 && round.turns().size() > 6; --undone)
            round.undo();
        const int length = static_cast<int>(round.turns().size());
        Style style(random);
        // The last move is the one most easily lost.
        const int damaged = seed % 2 == 0 || length < 3 ? -1
                            : random.below(2) == 0      ? length - 1
                                                        : 1 + random.below(length - 1);
        std::string text = style.heading(round.position_before(0));
        std::string place;
        for (int index = 0; index < length; ++index) {
            Parts parts = style.parts_of(round.position_before(index), round.turns()[index], index + 1);
            if (index == damaged) {
                place = "line " + std::to_string(std::count(text.begin(), text.end(), '\n') + 1);
                if (style.has_numbers() && index + 1 < length && random.below(4) == 0) continue;
                damage(parts, random);
            }
            text += style.line_of(parts);
        }
        text += one_of(random, {"", "\nThanks for the game!\n-- \nAda\nFlat B2, London\n"});
        SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + text);
        try {
            const std::vector<Record> records = records_in(text);
            EXPECT_EQ(records.size(), 1U);
            EXPECT_EQ(records[0].match.round().position_before(0), round.position_before(0));
            EXPECT_TRUE(records[0].match.round().turns() == round.turns()) << to_string(records[0]);
        } catch (const InputError& error) {
            EXPECT_NE(damaged, -1) << error.what();
            EXPECT_THAT(error.what(), testing::ContainsRegex("^" + place + "[,:]"));
            ++refused;
        }
    }
    if (!has_whole_samples) return;
    EXPECT_GT(refused, 250);
}

}  // namespace
}  // namespace cathedral::test
