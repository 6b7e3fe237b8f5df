// Who plays whom. The same crosstable always gives the same pairings, and those who are not present get none.
#pragma once

#include "server/tournaments/crosstable.hpp"

namespace cathedral::server::tournaments {

// How many more rounds there will be if nobody comes or goes. A round robin whose field has changed may need more. A
// Swiss has `swiss_rounds` in all, but ends once everyone has met, or rather than give a second bye.
int rounds_left(const Crosstable& table, int swiss_rounds);

// Empty if no round is left.
Pairings next_pairings(const Crosstable& table, int swiss_rounds);

}  // namespace cathedral::server::tournaments
