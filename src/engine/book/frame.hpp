// Turned and mirrored positions share one entry in the book, which is written as it looks in one frame.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/symmetry.hpp"

namespace cathedral::book {

// A hash that is part of the file format.
using Key = std::uint64_t;
inline constexpr int key_bytes = 5;

struct Frame {
    Key key = 0;

    // What takes the position into the frame, where Dark is to move. Several if it looks the same when turned.
    std::vector<Symmetry> symmetries;
};

// The round must not be over.
Frame frame_of(const Position& position);

}  // namespace cathedral::book
