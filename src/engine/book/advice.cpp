#include "engine/book/advice.hpp"

#include <algorithm>

#include "base/portable_math.hpp"

namespace cathedral::book {

namespace {

// How many squares a move may give up for the sake of variety. One that gives up that much is picked a seventh as often
// as the best. The cathedral has more room, as many of its places are about as good.
constexpr float reply_allowance = 0.2F;
constexpr float cathedral_allowance = 0.5F;

// An entry stands on the searches below it too, so it takes a much longer search to know better.
constexpr std::uint64_t outsearch_factor = 8;

bool is_listed(const Book& book, const Position& position) {
    return !position.is_over() && book.entries.contains(frame_of(position).key);
}

Move upright(Move cathedral) {
    while (std::find(placements().begin(), placements().end(), cathedral) == placements().end())
        cathedral = Symmetry(1)(cathedral);
    return cathedral;
}

}  // namespace

bool suits(Rules rules) {
    const Rules standard;
    // These show only when a piece is left standing, a player is blocked, or the round is over.
    rules.captures = standard.captures;
    rules.blocked = standard.blocked;
    rules.rounds = standard.rounds;
    rules.bonus = standard.bonus;
    return rules == standard;
}

Advice advice_for(const Book& book, const Position& position) {
    if (position.is_over() || !suits(position.rules()) || position.spared() != 0) return {};
    const Frame frame = frame_of(position);
    const auto found = book.entries.find(frame.key);
    if (found == book.entries.end()) return {};
    const Entry& entry = found->second;
    const Symmetry back = frame.symmetry.inverse();
    double plays = 0;
    for (const Choice& choice : entry.choices) plays += choice.plays;

    Advice advice{.playouts = book.playouts_at_depth(entry.depth)};
    const Position framed = frame.symmetry(position);
    for (const Choice& choice : entry.choices) {
        if (!framed.is_legal(choice.move)) return {};  // Two positions have the same key.
        if (!choice.value) continue;
        const Move move = position.cathedral_due() ? upright(back(choice.move)) : back(choice.move);
        Position after = position;
        after.play(move);
        advice.replies.push_back({move, static_cast<double>(*choice.value) / units_per_square,
                                  choice.plays / std::max(plays, 1.0), is_listed(book, after)});
    }
    return advice;
}

std::optional<Move> pick(const Book& book, const Position& position, std::uint64_t playouts, Random& random) {
    const Advice advice = advice_for(book, position);
    const bool placing = position.cathedral_due();
    if (advice.replies.empty() || (!placing && playouts > outsearch_factor * advice.playouts)) return std::nullopt;
    const float allowance = placing ? cathedral_allowance : reply_allowance;
    Move picked;
    float highest = -1e9F;
    for (const Reply& reply : advice.replies) {
        const auto loss = static_cast<float>(advice.replies.front().margin - reply.margin);
        if (loss > allowance + 0.01F) break;
        const float draw = gumbel_noise(random.fraction()) - 2 * loss / allowance;
        if (draw > highest) picked = reply.move;
        highest = std::max(highest, draw);
    }
    return placing ? Symmetry(random.below(4))(picked) : picked;
}

}  // namespace cathedral::book
