#include "records/prose.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "notation/move_entry.hpp"
#include "records/source.hpp"

namespace cathedral::records {

namespace {

using Line = std::span<const Word>;

int count_of(Line words, Word::Type type) {
    return static_cast<int>(
        std::count_if(words.begin(), words.end(), [&](const Word& word) { return word.type == type; }));
}

// One letter added, lost, changed or moved.
bool is_misspelt(std::string_view word, std::string_view name) {
    if (word.size() + 1 < name.size() || word.size() > name.size() + 1 || word.size() < 3) return false;
    std::string left(name);
    for (const char letter : word)
        if (const std::size_t at = left.find(letter); at != std::string::npos) left.erase(at, 1);
    return left.size() <= (word.size() > name.size() ? 0U : 1U);
}

bool names_piece_or_colour(const Word& word) {
    if (word.type == Word::Type::piece || word.type == Word::Type::colour) return true;
    const auto is_like = [&](std::string_view name) { return is_misspelt(word.plain, name); };
    return word.type == Word::Type::other &&
           (is_like("dark") || is_like("light") || is_like("black") || is_like("white") ||
            std::any_of(kind_table.begin(), kind_table.end(),
                        [&](const KindInfo& kind) { return is_like(kind.name); }));
}

// It tells of a move that was not made.
bool is_wishful(const Word& word) {
    constexpr std::array wishes{"should", "could", "would", "might", "try", "better", "instead", "if", "why"};
    return std::find(wishes.begin(), wishes.end(), word.plain) != wishes.end();
}

// Squares with only spaces between them are tried together too.
bool has_playable_move(Line words, const Position& position) {
    std::string run;
    for (const Word& word : words) {
        if (word.type != Word::Type::squares || run.size() > 24) run.clear();
        if (word.type != Word::Type::squares) continue;
        run.append(run.empty() ? "" : ",").append(word.plain);
        for (const auto move : {move_on(word.plain), move_on(run)})
            if (move && position.is_legal(*move)) return true;
    }
    return false;
}

bool is_in_style(const Word& word, const ProseContext& context) { return !word.has_capitals || context.in_capitals; }

// As in `tavernj1`.
bool is_glued_move(std::string_view word) {
    return std::any_of(kind_table.begin(), kind_table.end(), [&](const KindInfo& kind) {
        return word.starts_with(kind.name) && mentions_square(word.substr(kind.name.size()));
    });
}

// A line with no square that can be read: `k11`, `1j`, `inn@b10` or `Dark: inn`.
bool is_broken_move(Line words, const ProseContext& context) {
    const int unknown = count_of(words, Word::Type::other);
    const bool is_announced = count_of(words, Word::Type::colour) + count_of(words, Word::Type::number) > 0;
    std::string before;
    for (const Word& word : words) {
        const std::string& plain = word.plain;
        if (word.type == Word::Type::piece && unknown == 0 && (is_announced || !word.has_capitals)) return true;
        if (word.type == Word::Type::number && unknown <= 1 && before.size() == 1 && move_on(before + plain))
            return true;
        before = plain;
        if (word.type != Word::Type::other || unknown > 1 || !is_in_style(word, context)) continue;
        const bool is_address = plain.find_first_of("./") != std::string::npos;
        const bool is_name = word.has_capitals && plain.front() > 'j';
        if (is_mistyped_square(plain) || (mentions_square(plain) && !is_address && !is_name) || is_glued_move(plain) ||
            move_on(plain.back() + plain.substr(0, plain.size() - 1)))
            return true;
    }
    return false;
}

constexpr std::size_t max_stamp_bytes = 48;

// Where the first time of day ends, such as `9:05`, or else 0.
std::size_t end_of_time(std::string_view text) {
    for (std::size_t at = 1; at + 2 < text.size(); ++at)
        if (text[at] == ':' && is_digit(text[at - 1]) && is_digit(text[at + 1]) && is_digit(text[at + 2]))
            return at + 3;
    return 0;
}

// The size of what may follow the minutes: seconds, a zone, AM or PM, and a bracket.
std::size_t tail_of_time(std::string_view text) {
    std::size_t size = std::min(text.find_first_not_of("0123456789:.+Z"), text.size());
    const std::size_t half = size + blanks_at(text.substr(size));
    const std::string word = lower_case(text.substr(half, 3));
    if ((word.starts_with("am") || word.starts_with("pm")) && (word.size() == 2 || !is_letter(word[2])))
        size = half + 2;
    return size + (text.substr(size).starts_with(']') ? 1 : 0);
}

// Of `[29/12/2026, 10:01] ` or `10:01 AM `, or else 0. In `3. 10:01 `, the move's number comes first and must stay.
std::size_t size_of_stamp(std::string_view line) {
    const std::string_view start = line.substr(0, max_stamp_bytes);
    std::size_t size = end_of_time(start);
    if (size == 0 || start.find_first_not_of("0123456789[/.-:, T") < size) return 0;
    if (const std::size_t space = start.find(' '); space < size && space < 5) return 0;
    size += tail_of_time(start.substr(size));
    const std::size_t blanks = blanks_at(line.substr(size));
    return blanks > 0 ? size + blanks : 0;
}

// For a line that is written as a move, with so many unknown words.
bool may_be_next_move(Line words, const ProseContext& context, int unknown, bool speaks_of_move) {
    if (!context.is_under_way)
        return context.position.cathedral_due() ? count_squares(words) >= largest_piece_size : unknown <= 1;
    if (unknown <= 1) return true;
    // Among moves in capitals, a lone square in a long line may as well be an address.
    const bool is_telling = !context.in_capitals || speaks_of_move || count_squares(words) > 1;
    return !context.in_signature && (unknown == 2 || (is_telling && has_playable_move(words, context.position)));
}

}  // namespace

bool ends_in_time(std::string_view line) {
    line.remove_prefix(line.size() - std::min(line.size(), max_stamp_bytes));
    const std::size_t end = end_of_time(line);
    return end > 0 && end + tail_of_time(line.substr(end)) == line.size();
}

std::string_view without_bullet(std::string_view line) {
    line.remove_prefix(size_of_stamp(line));
    for (const std::string_view bullet : {"-", "*", "•", "+ ", " [x]", " [ ]"})
        if (line.starts_with(bullet)) line.remove_prefix(bullet.size());
    line.remove_prefix(blanks_at(line));
    if (line.size() > 1 && line[0] == '#' && is_digit(line[1])) line.remove_prefix(1);
    return line;
}

bool is_move_line(Line words, bool in_capitals) {
    using enum Word::Type;
    const auto first = std::find_if(words.begin(), words.end(), [](const Word& word) {
        return word.type == squares || word.type == pass || word.type == resigns || word.type == other ||
               word.type == result;
    });
    if (first == words.end() || first->type == other || first->type == result) return false;
    const Word* next = first + 1 == words.end() ? nullptr : &first[1];
    const bool starts_prose = next != nullptr && next->type == other;
    if (first->type != squares) return !starts_prose;
    const bool is_numbered = count_of(words.first(first - words.begin()), number) > 0;
    if (is_numbered || first->value > 1) return true;
    if (first->has_capitals && !in_capitals && first == words.begin() && next != nullptr && next->type == remark &&
        next->gap >= Gap::wide)
        return false;
    // "A4 club night" and "B2, 2026" are titles.
    return !starts_prose && move_on(first->plain);
}

int squares_in_move_line(std::string_view line) {
    line = without_bullet(line);
    const std::vector<Word> words = take_words(line);
    int longest = 0;
    for (const Word& word : words)
        if (word.type == Word::Type::squares) longest = std::max(longest, word.value);
    return is_move_line(words) ? longest : 0;
}

int count_squares(Line words) {
    int squares = 0;
    for (const Word& word : words) squares += word.type == Word::Type::squares ? word.value : 0;
    return squares;
}

int count_squares(std::string_view line) { return count_squares(take_words(line)); }

bool mentions_square(std::string_view line) {
    for (std::size_t at = 0; at + 1 < line.size(); ++at) {
        if (!is_letter(line[at]) || (line[at] | ' ') > 'j' || (at > 0 && is_letter(line[at - 1]))) continue;
        const std::string_view after = line.substr(at + 1, 3);
        const auto row = parse_int(after.substr(0, after.find_first_not_of("0123456789")));
        if (row && *row <= board_size) return true;
    }
    return false;
}

bool is_in_facing_notation(const Word& word) {
    const std::string_view plain = word.plain;
    if (word.type != Word::Type::other || plain.size() < 5 || plain.size() > 6) return false;
    const bool names_piece = std::any_of(kind_table.begin(), kind_table.end(), [&](const KindInfo& kind) {
        return kind.name.starts_with(plain[0]) && kind.name.find(plain[1], 1) != std::string_view::npos;
    });
    return names_piece && std::string_view("nesw").find(plain[2]) != std::string_view::npos && move_on(plain.substr(3));
}

Problem why_no_move(const Word& word) {
    if (is_in_facing_notation(word))
        return Problem(
            "facing-notation",
            "this is a notation of piece, facing and square, which can't be read; write the squares that each "
            "piece covers, such as a9,b9,b10");
    if (word.type == Word::Type::other && is_mistyped_square(word.plain))
        return Problem("mistyped-square", "this is not a move, and may be a mistyped square: they run from a1 to j10");
    return Problem("not-a-move", "this is not a move, such as a9,b9,b10 or inn 2 b10; put # before a remark");
}

Problem why_no_move(Line line) {
    const auto odd = std::find_if(line.begin(), line.end(), [](const Word& word) {
        return is_in_facing_notation(word) || is_mistyped_square(word.plain);
    });
    if (odd != line.end()) return why_no_move(*odd);
    const auto first = std::find_if(line.begin(), line.end(), [](const Word& word) {
        return word.type == Word::Type::other || word.type == Word::Type::squares;
    });
    if (count_squares(line) == 0 || first->type != Word::Type::other) return why_no_move(Word());
    return Problem("unknown-word",
                   "this is not a move, as {'text'} is no colour or piece in English; remove it, put a colon after a "
                   "player's name, or put # before a remark",
                   {{"text", first->text}});
}

Problem taken_for_text(std::string_view line) {
    return Problem("taken-for-text", "{'text'} is taken for text beside the game, so no move in it is played",
                   {{"text", line}});
}

Resemblance resemblance_of(Line words, const ProseContext& context) {
    using enum Word::Type;
    const auto has = [&](const auto& test) { return std::any_of(words.begin(), words.end(), test); };

    const auto is_unmarked = [](const Word& word) { return word.type == remark && word.gap == Gap::cell; };
    const int unknown = count_of(words, other) + (has(is_unmarked) ? 1 : 0);
    if (has(is_in_facing_notation)) return Resemblance::looks_like_move;
    if (count_of(words, squares) == 0)
        return context.is_under_way && is_broken_move(words, context) ? Resemblance::looks_like_move
                                                                      : Resemblance::none;
    const std::string start = lower_case(context.line.substr(0, 200));
    const bool speaks_of_move = start.find("move") != std::string::npos || start.find("play") != std::string::npos;
    // `Room B2` is no move among moves in small letters, but `Lihgt J1` is.
    const bool is_written_as_move = has([&](const Word& word) {
        return word.type == squares ? is_in_style(word, context) || (word.value > 1 && move_on(word.plain))
                                    : context.is_under_way && (speaks_of_move || names_piece_or_colour(word));
    });
    if (!is_written_as_move) {
        const bool may_be_move = unknown <= 2 && !context.in_signature && has_playable_move(words, context.position);
        return may_be_move ? Resemblance::mentions_move : Resemblance::none;
    }
    if (has(is_wishful) || start.starts_with("p.s") || start.starts_with("ps:")) return Resemblance::mentions_move;
    const bool is_move = may_be_next_move(words, context, unknown, speaks_of_move);
    return is_move ? Resemblance::looks_like_move : Resemblance::mentions_move;
}

}  // namespace cathedral::records
