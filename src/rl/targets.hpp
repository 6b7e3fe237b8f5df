// Rounds of the engine against itself, as examples for somebody else's network.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "rules/position.hpp"

namespace cathedral::rl {

struct Share {
    Move move;
    float share = 0;
};

// The figures are from the mover's side.
struct Target {
    Position position;
    std::vector<Share> policy;  // adds up to 1
    Move played;
    int value = 0;   // the episode's reward
    int margin = 0;  // and its final margin
};

struct SelfPlaySettings {
    std::uint64_t playouts = 0;
    int sampled_moves = 0;  // so many are drawn from the policy, for variety, and then the best is played
    std::uint64_t seed = 0;
};

// One for each move, or none if it was stopped. The same arguments give the same round on every machine.
// Throws InputError if the start is the end of a round.
std::vector<Target> self_play_round(const Position& start, const SelfPlaySettings& settings, std::uint64_t number,
                                    const std::function<bool()>& should_stop);

}  // namespace cathedral::rl
