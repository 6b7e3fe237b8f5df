#include "records/numbering.hpp"

#include <algorithm>
#include <string>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "records/list_words.hpp"

namespace cathedral::records {

namespace {

InputError miscounted(int number, int moves) {
    return InputError("number " + std::to_string(number) + " has " + std::to_string(moves) +
                      (moves == 1 ? " move, and others have two" : " moves") +
                      "; commas join the squares of one move, and spaces part two moves");
}

bool has_year(std::string_view line) {
    const auto both_digits = [](char letter, char /*unused*/) { return is_digit(letter); };
    return std::search_n(line.begin(), line.end(), 4, '0', both_digits) != line.end();
}

}  // namespace

void Numbering::add_number(int number) {
    if (last_ == number) return;
    if (last_ && number != *last_ + 1)
        throw InputError("the number before it is " + std::to_string(*last_) +
                         ", so a move is missing or out of order");
    // The first group may hold the cathedral, alone or besides.
    if (groups_ > 1 && !is_irregular_) {
        if (moves_in_group_ == 0) throw InputError("number " + std::to_string(last()) + " has no move");
        if (moves_in_group_ != usual_moves_.value_or(moves_in_group_)) throw miscounted(last(), moves_in_group_);
        usual_moves_ = moves_in_group_;
    }
    last_ = number;
    ++groups_;
    moves_in_group_ = 0;
}

void Numbering::add_move(bool skips_turn) {
    is_irregular_ = is_irregular_ || skips_turn;
    const int most = groups_ == 1 ? 3 : usual_moves_.value_or(2);
    if (++moves_in_group_ > most && last_ && !is_irregular_) throw miscounted(*last_, moves_in_group_);
}

bool Numbering::is_next(std::string_view line) const {
    if (!last_ || line.empty() || !is_digit(line.front()) || has_year(line)) return false;
    const std::string_view digits = line.substr(0, line.find_first_not_of("0123456789"));
    return parse_int(digits) == *last_ + 1 && take_word(line).kind == Word::Kind::number;
}

}  // namespace cathedral::records
