// How long to think.
#pragma once

#include "gtp/clock.hpp"
#include "rules/position.hpp"

namespace cathedral::gtp {

// What a move may cost beyond its search: a hurried proof, stopping the threads, the pipe, the controller's work.
inline constexpr milliseconds move_overhead{15};

// A search that is shorter than this may end before its solver has had a turn, so a quick proof goes first.
inline constexpr milliseconds hurried_budget{20};

// The search time for the mover's next move. Zero means that it must move at once.
milliseconds time_budget(const Clock& clock, const Position& position);

}  // namespace cathedral::gtp
