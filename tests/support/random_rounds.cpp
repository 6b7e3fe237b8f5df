#include "support/random_rounds.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "rules/legality.hpp"

namespace cathedral::test {

namespace {

enum class Style : std::uint8_t {
    careless,
    greedy,       // claims and captures
    small_first,  // is soon blocked, and resumes when a small building comes back
    corners,      // makes territory with a single building
    hugging,      // walls in the cathedral and lone buildings
};
constexpr int style_count = 5;

int appeal(const Position& position, Move move, Style style) {
    if (position.cathedral_due()) return style == Style::hugging ? count(move.squares() & edge_squares) : 0;
    const Colour mover = position.mover();
    const Claims claims = position.claims_of(move);
    const int gain = count(claims.territory & ~position.territory(mover)) + 10 * count(claims.captured);
    const Bitboard beside = grow_by_sides(move.squares());
    switch (style) {
        case Style::careless:
            return 0;
        case Style::greedy:
            return gain + count(beside & (position.buildings(mover) | position.buildings(opponent(mover))));
        case Style::small_first:
            return -move.size();
        case Style::corners:
            return (beside & position.occupied()) == 0 ? gain + count(move.squares() & edge_squares) : 0;
        case Style::hugging:
            return gain + 2 * count(grow(position.cathedral()) & move.squares()) +
                   count(beside & position.buildings(mover));
    }
    return 0;
}

Turn choose_turn(const Position& position, Style style, Random& random) {
    const Placements moves = position.legal_moves();
    Turn turn;
    int best = -100;
    for (int tries = style == Style::careless ? 1 : 2 << random.below(8); tries > 0; --tries) {
        const Move move = moves[random.below(moves.size())];
        if (const int value = appeal(position, move, style); value > best) {
            best = value;
            turn.move = move;
        }
    }
    if (position.rules().captures == Captures::declared && !position.cathedral_due())
        for (const Piece& piece : capturable_pieces(position, turn.move))
            if (random.below(3) == 0) turn.spared |= piece.move.squares();
    return turn;
}

Rules random_even_rules(Random& random) {
    if (random.below(4) == 0) return rule_presets()[random.below(static_cast<int>(rule_presets().size()))].rules;
    while (true) {
        Rules rules;
        for (const Option& option : rule_options())
            if (random.below(3) != 0) option.set(rules, random.below(static_cast<int>(option.values.size())));
        rules.rounds = static_cast<std::uint8_t>(1 + random.below(max_rounds));
        try {
            check_playable(rules);
            return rules;
        } catch (const InputError&) {
            continue;
        }
    }
}

}  // namespace

Rules random_rules(Random& random) {
    Rules rules = random_even_rules(random);
    Random aside(Random(random).next());
    if (aside.below(5) == 0) rules.head_start = {both_colours[aside.below(2)], 1 + aside.below(max_head_start)};
    if (aside.below(5) == 0) rules.bonus = {both_colours[aside.below(2)], 1 + aside.below(max_bonus)};
    return rules;
}

Round random_round(const Position& start, Random& random) {
    const std::array styles{static_cast<Style>(random.below(style_count)),
                            static_cast<Style>(random.below(style_count))};
    constexpr std::size_t endless = 1000;  // A round that never ends should fail its test, not hang it.
    Round round(start);
    while (!round.position().is_over() && round.turns().size() < endless) {
        const Style style = random.below(5) == 0 ? Style::greedy : styles[round.position().mover()];
        round.play(choose_turn(round.position(), style, random));
    }
    return round;
}

Round random_round(std::uint64_t seed) {
    Random random(seed);
    const Rules rules = random_rules(random);
    return random_round(Position(rules, both_colours[random.below(2)]), random);
}

int soaked(int cases) {
    const char* factor = std::getenv("CATHEDRAL_SOAK");
    if (!has_whole_samples) cases = (cases + 9) / 10;
    return cases * std::clamp(parse_int(factor != nullptr ? factor : "").value_or(1), 1, 10'000);
}

}  // namespace cathedral::test
