// The engine's judgement, written into a record.
#pragma once

#include <span>
#include <string>

#include "engine/review.hpp"
#include "records/record.hpp"

namespace cathedral::cli {

// Gives each move its value and a comment, and each error a mark, its reason and the two lines. It replaces an earlier
// review's comments, and keeps everything else.
void annotate(GameTree& tree, const Round& round, std::span<const Judgement> judgements);

// "Dark lost 7.5 in all: 1 blunder, 0 mistakes, 2 slips."
std::string sum_up(const Round& round, std::span<const Judgement> judgements, Colour colour);

}  // namespace cathedral::cli
