// Who plays whom, among those who ask for any opponent.
#pragma once

#include <compare>
#include <span>
#include <utility>
#include <vector>

#include "server/game/record.hpp"

namespace cathedral::server {

// With `days`, the other two numbers are 0.
struct SeekTerms {
    int days = 0;
    int seconds = 0;
    int increment = 0;
    bool rated = false;

    friend auto operator<=>(const SeekTerms&, const SeekTerms&) = default;
};

struct Seek {
    PlayerKey player = 0;
    SeekTerms terms;
    int rating = 0;
    Millis waited{};
};

// How far from their own rating a player's opponent may be.
int rating_window(Millis waited);

// Pairs of indexes, with equal terms, and within the wider of the two windows. The nearest ratings go first.
// A player may have several seeks, but is in one pair at most.
std::vector<std::pair<std::size_t, std::size_t>> pair_seeks(std::span<const Seek> seeks);

}  // namespace cathedral::server
