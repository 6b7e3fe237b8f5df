#include "rules/round.hpp"

#include <stdexcept>

#include "rules/legality.hpp"

namespace cathedral {

void Round::play(const Turn& turn) {
    const auto checked = check_turn(position(), turn.move, turn.spared);
    const Turn* legal = std::get_if<Turn>(&checked);
    if (legal == nullptr) throw std::invalid_argument("illegal turn");
    Position next = position();
    next.play(*legal);
    positions_.push_back(next);
    turns_.push_back(*legal);
}

bool Round::undo() {
    if (turns_.empty()) return false;
    turns_.pop_back();
    positions_.pop_back();
    return true;
}

}  // namespace cathedral
