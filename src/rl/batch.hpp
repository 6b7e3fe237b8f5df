// Many rounds that are stepped together. One that ends begins again at once.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "rules/position.hpp"

namespace cathedral::rl {

// Where a step's results go, with a row for each round.
struct Endings {
    std::span<bool> done;
    std::span<float> rewards;  // Dark's and Light's
    std::span<float> margins;  // the same, and 0 unless the round ended
};

// Where the positions are shown, each from its mover's side.
struct Views {
    std::span<std::int8_t> observations;
    std::span<bool> masks;
    std::span<std::int8_t> movers;
};

class Batch {
public:
    // A step's arrays then take 1.7 GB.
    static constexpr int max_size = 1 << 18;

    // The rounds take the starts in turn, and each keeps its own. Throws InputError if there is none, or if one is the
    // end of a round. The seed is only for random_actions.
    Batch(std::vector<Position> starts, int size, std::uint64_t seed);

    std::size_t size() const { return positions_.size(); }

    const Position& position(std::size_t index) const { return positions_.at(index); }

    void reset();

    // Throws InputError, and changes nothing, unless there is one legal action for each round.
    void step(std::span<const std::int64_t> actions, const Endings& endings);

    void show(const Views& views) const;

    // Uniform among the legal ones.
    void random_actions(std::span<std::int64_t> actions);

private:
    const Position& start_of(std::size_t index) const { return starts_[index % starts_.size()]; }

    std::vector<Position> starts_;
    std::vector<Position> positions_;
    std::vector<Move> moves_;  // the actions of a step, once checked
    Random random_;
};

}  // namespace cathedral::rl
