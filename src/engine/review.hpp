// What each move of a round lost.
#pragma once

#include <functional>
#include <vector>

#include "engine/engine.hpp"
#include "rules/match.hpp"

namespace cathedral {

// Figures are from the mover's side, in points of the round's final margin.
struct Judgement {
    Candidate best;
    double margin = 0;    // after the move that was played
    double loss = 0;      // to a tenth
    bool proven = false;  // both margins are exact
};

// The web app's hints and reviews ask the same, with seed 1, so they agree with these.
Request review_request();

// One for each turn of the match's round. `on_judged` is called after each.
std::vector<Judgement> review_round(Engine& engine, const Request& effort, const Match& match, std::size_t round_index,
                                    const std::function<void()>& on_judged);

}  // namespace cathedral
