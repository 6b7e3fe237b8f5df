// The opening book as something to learn from. Its searches are thousands of times as long as those of self-play.
#pragma once

#include <vector>

#include "engine/book/book.hpp"
#include "tools/training/gradient.hpp"

namespace cathedral::training {

// Each position of the book, more often the deeper it was searched, and each one that a move of the book leads to.
std::vector<Sample> samples_of(const book::Book& book);

}  // namespace cathedral::training
