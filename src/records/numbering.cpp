#include "records/numbering.hpp"

#include <string>

#include "base/input_error.hpp"

namespace cathedral::records {

namespace {

InputError miscounted(int number, int moves) {
    const std::string count = moves == 1 ? "{count} move, and others have two" : "{count} moves";
    return InputError(
        "miscounted",
        "number {number} has " + count + "; commas join the squares of one move, and spaces part two moves",
        {{"number", number}, {"count", moves}});
}

}  // namespace

void Numbering::add_number(int number) {
    if (last_ == number) return;
    if (last_ && number != *last_ + 1)
        throw InputError("number-out-of-order",
                         "the number before it is {number}, so a move is missing or out of order",
                         {{"number", *last_}});
    // The first group may hold the cathedral, alone or besides.
    if (groups_ > 1 && !is_irregular_) {
        if (moves_in_group_ == 0)
            throw InputError("number-without-move", "number {number} has no move", {{"number", last()}});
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
