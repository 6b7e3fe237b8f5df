// What a player has left to place.
#pragma once

#include <vector>

#include "rules/position.hpp"

namespace cathedral {

struct Stock {
    Kind kind;
    int copies;
    bool fits;
};

// The kinds in that player's supply which fit somewhere, whoever is to move. None for a player who is out.
KindSet fitting_supply(const Position& position, Colour colour);

// Every kind of building, and then the cathedral if that player must place it.
std::vector<Stock> stocks_of(const Position& position, Colour colour);

}  // namespace cathedral
