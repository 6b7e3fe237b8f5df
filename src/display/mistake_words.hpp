// The reason for a mistake, in English.
#pragma once

#include <string>

#include "engine/reasons/reason.hpp"

namespace cathedral {

// One sentence, whose only full stop is at its end: that is how a later review knows where it ends.
std::string mistake_in_words(const Comparison& comparison);

}  // namespace cathedral
