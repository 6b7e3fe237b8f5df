// How long to think.
#pragma once

#include "gtp/clock.hpp"
#include "rules/position.hpp"

namespace cathedral::gtp {

// What a move may cost beyond its search: stopping the threads, the pipe, the controller's own work.
inline constexpr milliseconds move_overhead{15};

// The search time for the mover's next move. Zero means that it must move at once.
milliseconds time_budget(const Clock& clock, const Position& position);

}  // namespace cathedral::gtp
