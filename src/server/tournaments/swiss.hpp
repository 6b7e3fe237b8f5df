#pragma once

#include "server/tournaments/crosstable.hpp"

namespace cathedral::server::tournaments {

// What counts, the most important first:
//   1. nobody gets a second bye, so with an odd number someone must have had none;
//   2. as few pairs as possible meet again, in this round and in the others that are left;
//   3. the bye goes to the lowest;
//   4. nobody has one colour three times running, or three times more than the other;
//   5. opponents are close in points;
//   6. everyone gets the colour that is due;
//   7. among those with the same points, the upper half by rating meets the lower half.
// `rounds_left` includes this one.
Pairings pair_swiss(const Crosstable& table, int rounds_left);

}  // namespace cathedral::server::tournaments
