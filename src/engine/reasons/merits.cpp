// What a good move achieves, and the nudge towards it. As for mistakes, weights are roughly in squares.
#include <algorithm>
#include <array>

#include "engine/reasons/lines.hpp"
#include "engine/reasons/reason.hpp"

namespace cathedral {

namespace reasons {
namespace {

// Smaller threats are everywhere.
constexpr int min_threat = 3;

constexpr int max_last_places = 4;

// A second reason is told only if it weighs this much.
constexpr double min_second_weight = 2.5;

// What one building would claim, whoever is to move.
struct Prize {
    Move move;
    Bitboard ground = 0;
};

Bitboard ground_won(const Position& position, Colour colour, Move move) {
    if (!position.is_judged(colour) || (move.squares() & ~position.room(colour)) != 0) return 0;
    return judge_city(position.city_for(colour, move.squares()), position.rules()).territory &
           ~position.territory(colour);
}

int worth(const Position& position, Bitboard ground) {
    const Bitboard fallen = ground & position.occupied();
    return count(ground) + (fallen != 0 ? 4 + count(fallen & ~position.cathedral()) : 0);
}

// The building that would win most of the `wanted` squares.
Prize best_prize(const Position& position, Colour colour, Bitboard wanted = all_squares) {
    Prize best;
    if (!position.can_build(colour)) return best;
    const Placements places(colour, position.supply(colour).kinds(), position.room(colour));
    for (int index = 0; index < places.size(); ++index) {
        const Bitboard ground = ground_won(position, colour, places[index]);
        if (worth(position, ground & wanted) > worth(position, best.ground & wanted)) best = {places[index], ground};
    }
    return best;
}

class Advocate {
public:
    Advocate(const Position& position, const Turn& turn)
        : before_(position), after_(position), mover_(position.mover()), rival_(opponent(mover_)), move_(turn.move) {
        after_.play(turn);
    }

    std::vector<MoveReason> weightiest() {
        const Bitboard claimed = after_.territory(mover_) & ~before_.territory(mover_);
        offer_prize(1.2, Motif::captures, Motif::claims, before_, mover_, {move_, claimed});
        weigh_defence();
        weigh_threat();
        weigh_places();
        std::vector<MoveReason> reasons{top_[0]};
        if (weights_[1] >= min_second_weight) reasons.push_back(top_[1]);
        return reasons;
    }

private:
    void offer(double weight, MoveReason reason) {
        if (!reason.building) reason.building = {move_, mover_};
        for (std::size_t rank = 0; rank < top_.size(); ++rank) {
            if (weight <= weights_.at(rank)) continue;
            std::swap(weight, weights_.at(rank));
            std::swap(reason, top_.at(rank));
        }
    }

    void offer_prize(double share, Motif capture, Motif claim, const Position& position, Colour colour, Prize prize) {
        const std::vector<Piece> captured = pieces_on(position, prize.ground);
        offer(share * worth(position, prize.ground), {.motif = captured.empty() ? claim : capture,
                                                      .building = Piece{prize.move, colour},
                                                      .captured = captured,
                                                      .ground = prize.ground,
                                                      .count = count(prize.ground)});
    }

    // The very building wins none of it any more, and no other wins the pieces or half of the ground.
    void weigh_defence() {
        const Prize threat = best_prize(before_, rival_);
        if (count(threat.ground) < min_threat || (ground_won(after_, rival_, threat.move) & threat.ground) != 0) return;
        const Bitboard still = best_prize(after_, rival_, threat.ground).ground & threat.ground;
        if ((still & before_.occupied()) == 0 && 2 * count(still) < count(threat.ground))
            offer_prize(0.8, Motif::stops_capture, Motif::stops_claim, before_, rival_, threat);
    }

    void weigh_threat() {
        const Prize threat = best_prize(after_, mover_);
        if (count(threat.ground) < min_threat) return;
        const Bitboard earlier = best_prize(before_, mover_, threat.ground).ground & threat.ground;
        if (2 * worth(after_, earlier) <= worth(after_, threat.ground))
            offer_prize(0.45, Motif::threatens_capture, Motif::threatens_claim, after_, mover_, threat);
    }

    void weigh_places() {
        const auto is_shut_out = [&](Kind kind) {
            return has_place(before_, rival_, kind) && !has_place(after_, rival_, kind);
        };
        if (const auto* kind = std::find_if(building_kinds.begin(), building_kinds.end(), is_shut_out);
            kind != building_kinds.end())
            offer(1.3 * size_of(*kind), {.motif = Motif::shuts_out, .kind = *kind});
        const int places = count_placements(mover_, kind_bit(move_.kind()), before_.room(mover_));
        const auto is_larger = [&](Kind kind) {
            return size_of(kind) > move_.size() && has_place(before_, mover_, kind);
        };
        if (places <= max_last_places && move_.size() > 1)
            offer(move_.size(), {.motif = Motif::last_places, .count = places});
        else if (move_.size() >= 4 && std::none_of(building_kinds.begin(), building_kinds.end(), is_larger))
            offer(2, {.motif = Motif::largest});
        const auto coverage = coverage_by_kind(rival_, before_.room(rival_));
        Bitboard contested = 0;
        for (const Kind kind : building_kinds)
            if (before_.supply(rival_).has(kind)) contested |= coverage.at(index_of(kind)) & move_.squares();
        if (contested != 0 && !before_.is_out(rival_))
            offer(1.5, {.motif = Motif::contests, .ground = contested, .count = count(contested)});
    }

    const Position& before_;
    Position after_;
    Colour mover_;
    Colour rival_;
    Move move_;
    std::array<MoveReason, 2> top_{{{.motif = Motif::quiet}, {.motif = Motif::quiet}}};
    std::array<double, 2> weights_{};
};

}  // namespace
}  // namespace reasons

std::vector<MoveReason> merits_of(const Position& position, const Candidate& candidate) {
    if (position.cathedral_due()) return {{.motif = Motif::quiet}};
    if (!position.is_settled()) return reasons::Advocate(position, candidate.turn).weightiest();
    return {{.motif = Motif::packs,
             .building = Piece{candidate.turn.move, position.mover()},
             .count = reasons::played_to_end(position, candidate).position().score(position.mover())}};
}

MoveReason nudge_towards(const Position& position, Move move, const MoveReason& merit) {
    if (position.cathedral_due()) {
        const Bitboard site = grow(move.squares());
        return {.motif = Motif::find_site, .ground = site, .count = count(site)};
    }
    switch (merit.motif) {
        case Motif::stops_capture:
        case Motif::stops_claim:
            return {.motif = merit.captured.empty() ? Motif::ground_in_danger : Motif::piece_in_danger,
                    .captured = merit.captured,
                    .ground = merit.ground,
                    .count = merit.count};
        case Motif::captures:
            return {.motif = Motif::find_capture, .kind = move.kind()};
        case Motif::claims:
            return {.motif = Motif::find_claim, .kind = move.kind()};
        default:
            return {.motif = Motif::find_place, .kind = move.kind()};
    }
}

}  // namespace cathedral
