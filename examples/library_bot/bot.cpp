// A greedy bot plays a match against the engine's first level, and prints the record.
#include <cathedral/engine.hpp>
#include <cathedral/notation.hpp>
#include <iostream>

// Builds big, takes territory, and likes to see the opponent's buildings go home.
cathedral::Move greediest_move(const cathedral::Position& position) {
    const cathedral::Colour me = position.mover();
    cathedral::Move best;
    int best_worth = -1000;
    position.legal_moves().for_each([&](cathedral::Move move) {
        cathedral::Position next = position;
        next.play(move);
        const int worth = 2 * next.margin(me) + cathedral::count(next.territory(me));
        if (worth <= best_worth) return;
        best = move;
        best_worth = worth;
    });
    return best;
}

int main() {
    cathedral::Engine engine;
    cathedral::Match match(cathedral::parse_rules("standard"));
    while (!match.is_over()) {
        if (match.between_rounds()) match.start_next_round();
        const cathedral::Position& position = match.position();
        match.play(position.mover() == cathedral::dark ? cathedral::Turn{greediest_move(position)}
                                                       : engine.choose(position, cathedral::level_request(1)));
    }
    std::cout << to_string(cathedral::make_record(match, {.players = {"Greedy bot", "Level 1"}}));
}
