// Elo ratings from the results of many pairs. docs/bots/tournaments.md describes the model.
#pragma once

#include <optional>
#include <vector>

#include "tools/arena/statistics.hpp"

namespace cathedral::tournament {

// [one][other] is one's results against the other.
using Crosstable = std::vector<std::vector<arena::Tally>>;

// The likeliest ratings under Bradley and Terry's model, with 95% intervals, all finite. Those in `known` are held
// where they are. If none is known, the mean of all who have played is 0.
std::vector<arena::Estimate> fit_ratings(const Crosstable& results, const std::vector<std::optional<double>>& known);

}  // namespace cathedral::tournament
