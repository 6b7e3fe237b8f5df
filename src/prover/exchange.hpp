// A position, given by the last turns that led to it. One proof may then serve for many replies to the same position.
#pragma once

#include <optional>

#include "rules/position.hpp"

namespace cathedral {

// The turns must be legal, and the answer is the other player's.
struct Exchange {
    Position before;
    Turn reply;
    std::optional<Turn> answer;

    Position reached() const {
        Position position = before;
        position.play(reply);
        if (answer) position.play(*answer);
        return position;
    }
};

}  // namespace cathedral
