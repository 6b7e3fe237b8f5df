#pragma once

#include "engine/engine.hpp"
#include "notation/moves.hpp"

namespace cathedral::test {

inline Position after_moves(std::string_view moves, std::string_view rules = "standard") {
    Round round(Position(parse_rules(rules)));
    play_moves(round, moves);
    return round.position();
}

inline Position opening() { return after_moves("g2,g3,f4,g4,h4,g5 d6,c7,d7,e7,d8"); }

// Sensible play until at most that many squares are open, or nothing is left to contest.
inline Position endgame(std::uint64_t seed, int open_squares) {
    Engine engine({.seed = seed});
    Position position;
    while (count(position.open_ground()) > open_squares && !position.is_settled())
        position.play(engine.choose(position, {.lapses = {1, 0.4F}}));
    return position;
}

}  // namespace cathedral::test
