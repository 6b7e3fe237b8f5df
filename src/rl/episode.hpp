// An episode is one round, scored as a match of that round alone.
#pragma once

#include "base/input_error.hpp"
#include "rules/position.hpp"

namespace cathedral::rl {

inline void check_start(const Position& start) {
    if (start.is_over()) throw InputError("the round is over, so no episode can start there");
}

// By how many points that player leads, with any bonus.
inline int episode_margin(const Position& position, Colour colour) {
    return position.margin(colour) + position.rules().bonus.net_for(colour);
}

// 1 for a win, -1 for a loss, and 0 for a draw or until the end.
inline int reward(const Position& position, Colour colour) {
    const int margin = position.is_over() ? episode_margin(position, colour) : 0;
    return margin > 0 ? 1 : margin < 0 ? -1 : 0;
}

}  // namespace cathedral::rl
