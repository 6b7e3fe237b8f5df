#include "notation/piece_turns.hpp"

#include <algorithm>

namespace cathedral {

std::vector<Figure> turns_of(Kind kind, Colour colour) {
    std::vector<Figure> turns;
    for (int quarters = 0; quarters < 4; ++quarters) {
        const auto outline = outline_of(kind, colour, quarters);
        Figure figure(outline.begin(), outline.begin() + size_of(kind));
        std::sort(figure.begin(), figure.end(),
                  [](Point a, Point b) { return a.row != b.row ? a.row > b.row : a.column < b.column; });
        const Point handle = figure.front();
        for (Point& point : figure) point = {point.column - handle.column, point.row - handle.row};
        if (std::find(turns.begin(), turns.end(), figure) == turns.end()) turns.push_back(figure);
    }
    return turns;
}

}  // namespace cathedral
