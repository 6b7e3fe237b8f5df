#include "rules/stock.hpp"

namespace cathedral {

KindSet fitting_supply(const Position& position, Colour colour) {
    return position.is_out(colour) ? 0 : fitting_kinds(colour, position.supply(colour).kinds(), position.room(colour));
}

std::vector<Stock> stocks_of(const Position& position, Colour colour) {
    const KindSet fitting = fitting_supply(position, colour);
    std::vector<Stock> stocks;
    stocks.reserve(kind_count);
    for (const Kind kind : building_kinds)
        stocks.push_back({kind, position.supply(colour).copies(kind), (fitting & kind_bit(kind)) != 0});
    if (position.cathedral_due() && position.mover() == colour) stocks.push_back({Kind::cathedral, 1, true});
    return stocks;
}

}  // namespace cathedral
