// Turned and mirrored positions share one entry in the book, which is written as it looks in one frame.
#pragma once

#include <cstdint>

#include "rules/symmetry.hpp"

namespace cathedral::book {

// A hash that is part of the file format.
using Key = std::uint64_t;
inline constexpr int key_bytes = 5;

struct Frame {
    Key key = 0;
    Symmetry symmetry{0};  // takes the position into the frame, where Dark is to move
};

// The round must not be over.
Frame frame_of(const Position& position);

}  // namespace cathedral::book
