// The numbers of a list's round, which show up a missing move, or one that spaces have split into several.
#pragma once

#include <optional>

#include "notation/words.hpp"

namespace cathedral::records {

class Numbering {
public:
    // Both throw InputError.
    void add_number(int number);
    void add_move(bool skips_turn);

    int last() const { return last_.value_or(0); }

    // Then even a line that looks like no move is meant as one.
    bool is_next(const Word& word) const;

    bool is_irregular() const { return is_irregular_; }

private:
    std::optional<int> last_;
    int groups_ = 0;
    int moves_in_group_ = 0;
    std::optional<int> usual_moves_;  // a number stands for one move or for a pair
    bool is_irregular_ = false;       // as it is once a turn has been skipped
};

}  // namespace cathedral::records
