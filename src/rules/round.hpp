#pragma once

#include <vector>

#include "rules/position.hpp"

namespace cathedral {

// A position and the turns that led to it.
class Round {
public:
    explicit Round(const Position& start = Position()) : positions_{start} {}

    const Position& position() const { return positions_.back(); }

    // The position in which turns()[index] was played. Index 0 is the start.
    const Position& position_before(std::size_t index) const { return positions_.at(index); }

    const std::vector<Turn>& turns() const { return turns_; }

    // Throws std::invalid_argument, and changes nothing, for an illegal turn. Users' moves go through parse_turn or
    // legality.hpp first, which say why.
    void play(const Turn& turn);

    // False when there is nothing to take back.
    bool undo();

private:
    std::vector<Position> positions_;
    std::vector<Turn> turns_;
};

}  // namespace cathedral
