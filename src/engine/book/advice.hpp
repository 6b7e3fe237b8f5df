// What the book says of a position as it stands on the board.
#pragma once

#include "base/random.hpp"
#include "engine/book/book.hpp"

namespace cathedral::book {

struct Reply {
    Move move;
    double margin = 0;     // for the mover; an estimate
    double share = 0;      // of quick play: what the engine chose here with no book and little search
    bool goes_on = false;  // the position after it is in the book too
};

struct Advice {
    std::vector<Reply> replies;  // best first; empty outside the book
    std::uint64_t playouts = 0;  // of the search here, without those of the positions that follow
};

// Whether an opening under those rules is the same as under `standard`.
bool suits(Rules rules);

// In an empty city there is one reply for each placement, with the cathedral upright.
Advice advice_for(const Book& book, const Position& position);

// One of the moves that are about as good as the best. Nothing outside the book, or where a search of that many
// playouts would know better; the cathedral is always placed.
std::optional<Move> pick(const Book& book, const Position& position, std::uint64_t playouts, Random& random);

}  // namespace cathedral::book
