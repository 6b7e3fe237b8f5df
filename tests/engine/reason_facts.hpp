// What each of the engine's reasons asserts, checked with the plain copy of the rules.
#pragma once

#include "engine/reasons/reason.hpp"
#include "support/reference.hpp"

namespace cathedral::test {

reference::Game after_turn(reference::Game game, const Turn& turn);

// `game` is the moment before the move.
void expect_true(const reference::Game& game, const Comparison& comparison);
void expect_true(const reference::Game& game, const Candidate& candidate, const MoveReason& reason);

}  // namespace cathedral::test
