#include "prover/cost_features.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace cathedral::prover {

namespace {

constexpr KindSet five_squares = kind_bit(Kind::abbey) - 1;
constexpr KindSet four_squares = large_kinds & ~five_squares;

constexpr Bitboard blocks_in(Bitboard set) { return set & set >> 1 & set >> row_stride & set >> (row_stride + 1); }

// The squares whose four neighbours are all in the set.
constexpr Bitboard crosses_in(Bitboard set) {
    return set & set << 1 & set >> 1 & set << row_stride & set >> row_stride;
}

class FeatureWriter {
public:
    template <class... Values>
    void add(Values... values) {
        ((features_[written_++] = static_cast<float>(values)), ...);
    }

    QuickFeatures done() const {
        assert(written_ == quick_feature_count);
        return features_;
    }

private:
    QuickFeatures features_;
    std::size_t written_ = 0;
};

}  // namespace

QuickFeatures quick_features_of(const RelaxedGame& game, const Position& example, const Clues& clues) {
    FeatureWriter writer;
    const Bitboard open = game.open();
    const Bitboard walls = game.walls();
    const Bitboard home = game.home();
    const Bitboard foreign = game.stones() | game.cathedral();
    const Bitboard prey = foreign & ~flood(game.hard(), foreign);
    const Bitboard real_prey = prey & ~game.shadows();
    const Supply supply = game.supply();
    const int spare = game.spare_points();
    const int unhoused = supply.squares() - count(home);
    const int short_by = std::max(-spare, (unhoused - spare + 1) / 2);
    writer.add(short_by, spare, unhoused, count(game.loose()), count(game.pockets()));
    writer.add(std::popcount(supply.kinds() & five_squares), std::popcount(supply.kinds() & four_squares),
               supply.copies(Kind::tavern) + supply.copies(Kind::stable),
               supply.copies(Kind::inn) + supply.copies(Kind::bridge),
               std::popcount(game.loser_kinds() & five_squares));
    writer.add(count(home), count(blocks_in(home)), count(crosses_in(home)), count(home & ~joined_in(home)));
    writer.add(count(open), count(blocks_in(open)), count(crosses_in(open)), count(open & ~joined_in(open)));

    const Bitboard beside = grow_by_sides(walls);
    const Bitboard touching = grow(walls);
    const Bitboard near = grow_by_sides(beside & (open | walls));
    const Bitboard within_three = grow_by_sides(near & (open | walls));
    const Bitboard by_foreign = grow(foreign);
    writer.add(count(beside & open), count(touching & open), count(near & open), count(within_three & open),
               count(beside & open & by_foreign), count(crosses_in(open) & near),
               count(touching & open & edge_squares));
    writer.add((touching & game.cathedral()) != 0 ? 0 : count(game.cathedral()), count(real_prey),
               count(prey & game.shadows()), count(grow(real_prey) & open), euler_number(walls));

    // What the walls would shut off if they were thicker by one step, two or three, with and without captures.
    const Bitboard ground = all_squares & ~(walls | home);
    int steps = 0;
    for (const Bitboard thick : {beside, touching | near, grow(touching) | within_three}) {
        ++steps;
        const Bitboard passable = (ground & ~(thick & open));
        Bitboard lost = flood(foreign & ~prey, passable);
        Bitboard with_prey = 0;
        for (Bitboard rest = prey & ~lost; rest != 0; rest &= ~(lost | with_prey)) {
            const Bitboard area = flood(lowest_bit(rest), passable | prey);
            (more_than_one(area & game.foreign_anchors()) ? lost : with_prey) |= area;
        }
        const auto shut_off = [&] {
            Bitboard wider = lost;
            for (int step = 0; step < steps; ++step) wider = grow(wider) & ground;
            return ground & ~wider;
        };
        const Bitboard with_captures = shut_off();
        const Bitboard beyond = passable & ~lost & open;
        lost |= with_prey;
        const Bitboard without = with_prey == 0 ? with_captures : shut_off();
        writer.add(count(with_captures), count(without), count(blocks_in(without)), count(beyond),
                   count(grow(without) & ground & ~without), count(with_captures & prey));
    }

    const Colour loser = opponent(game.winner());
    writer.add(example.mover() == loser, count(example.open_ground()), count(example.territory(loser)),
               example.supply(loser).squares(), count(game.shadows()));
    writer.add(clues.is_real, clues.logit, clues.lead, clues.hint.missing, clues.claimed, clues.hint.cost,
               clues.hint.overlap, clues.setback.cost, clues.setback.missing);
    return writer.done();
}

Features features_of(const QuickFeatures& quick, float lead, int target, const Evaluator::Head& head) {
    Features features;
    auto* next = std::copy(quick.begin(), quick.end(), features.data());
    *next++ = lead;
    *next++ = static_cast<float>(target);
    std::copy(head.begin(), head.end(), next);
    return features;
}

}  // namespace cathedral::prover
