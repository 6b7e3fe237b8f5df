#include "records/numbering.hpp"

#include <string>

#include "base/input_error.hpp"

namespace cathedral::records {

namespace {

InputError miscounted(int number, int moves) {
    return InputError("number " + std::to_string(number) + " has " + std::to_string(moves) +
                      (moves == 1 ? " move, and others have two" : " moves") +
                      "; commas join the squares of one move, and spaces part two moves");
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

bool Numbering::is_next(const Word& word) const {
    return last_ && word.type == Word::Type::number && word.value == *last_ + 1;
}

}  // namespace cathedral::records
