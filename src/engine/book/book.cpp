#include "engine/book/book.hpp"

#include <algorithm>

namespace cathedral::book {

void Entry::sort() {
    std::sort(choices.begin(), choices.end(), [](const Choice& a, const Choice& b) {
        return a.value != b.value ? a.value > b.value : a.move < b.move;
    });
}

std::uint64_t Book::playouts_at_strength(int strength) const {
    constexpr std::array<std::uint32_t, strength_count> divisors{2000, 200, 20, 2};
    return std::max<std::uint32_t>(playouts / divisors[strength], 1);
}

const Book& built_in_book() {
#if defined(__EMSCRIPTEN__)
    static const Book book;
#else
    static const Book book = decode(embedded::book());
#endif
    return book;
}

const std::vector<Move>& placements() {
    static const std::vector<Move> upright = [] {
        const int shape = Move::covering(central_cathedral)->shape_index();
        const Placements moves = Position().legal_moves();
        std::vector<Move> found;
        for (int index = 0; index < moves.size(); ++index)
            if (moves[index].shape_index() == shape) found.push_back(moves[index]);
        return found;
    }();
    return upright;
}

}  // namespace cathedral::book
