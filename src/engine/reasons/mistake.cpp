// Each motif that holds is weighed, roughly in squares, by how much it changes and how soon. The weightiest is told.
#include <algorithm>
#include <array>

#include "engine/reasons/lines.hpp"
#include "engine/reasons/reason.hpp"
#include "rules/inquiry.hpp"

namespace cathedral {

namespace reasons {
namespace {

// What happens later is less surely the move's doing. By the step of the line.
double nearness(std::size_t step) {
    static constexpr std::array shares{1.0, 1.0, 0.7, 0.7, 0.45, 0.45, 0.3, 0.3};
    return step < shares.size() ? shares.at(step) : 0.15;
}

// Later claims mostly tidy up ground that was decided before.
constexpr std::size_t claim_horizon = 8;

// How soon an intruder must come, to be the point of a leak.
constexpr std::size_t leak_horizon = 6;

constexpr int large_size = 4;

class Critic {
public:
    Critic(const Round& played, const Round& better)
        : played_(played),
          better_(better),
          start_(played.position_before(0)),
          mover_(start_.mover()),
          rival_(opponent(mover_)) {}

    MoveReason weightiest(Bitboard lost, Bitboard won) {
        weigh_claims(played_, better_, rival_);
        weigh_claims(better_, played_, mover_);
        // Otherwise the players only trade places.
        if (count(lost) > count(won)) weigh_lost_ground(lost);
        if (start_.cathedral_due()) return best_;
        weigh_corner();
        for (const Kind kind : building_kinds) weigh_places(kind);
        weigh_own_territory();
        weigh_size();
        return best_;
    }

private:
    void offer(double weight, const Round& line, MoveReason reason) {
        if (weight <= weight_) return;
        weight_ = weight;
        best_ = std::move(reason);
        best_.building = built_at(line, best_.step);
        if (best_.ground != 0) best_.count = count(best_.ground);
    }

    // How many points worse that player does in the played line.
    int cost_to(Colour colour) const { return played_.position().score(colour) - better_.position().score(colour); }

    static Bitboard early_claims(const Round& line, Colour colour) {
        Bitboard claimed = 0;
        for (std::size_t step = 0; step < std::min(line.turns().size(), claim_horizon); ++step)
            if (line.position_before(step).mover() == colour) claimed |= claimed_at(line, step);
        return claimed;
    }

    // The first of the opponent's buildings in the played line that stands on the ground or claims some of it.
    std::optional<std::size_t> entry_to(Bitboard ground, bool by_claim_too) const {
        for (std::size_t step = 1; step < played_.turns().size(); ++step) {
            const Piece piece = built_at(played_, step);
            const Bitboard taken = piece.move.squares() | (by_claim_too ? claimed_at(played_, step) : 0);
            if (piece.owner == rival_ && (taken & ground) != 0) return step;
        }
        return std::nullopt;
    }

    // What that player captures or claims in one line, and doesn't get in the other.
    void weigh_claims(const Round& line, const Round& other, Colour colour) {
        const bool missed = colour == mover_;
        const int surplus = count(early_claims(line, colour)) - count(early_claims(other, colour));
        for (std::size_t step = 0; step < std::min(line.turns().size(), claim_horizon); ++step) {
            const Position& before = line.position_before(step);
            const Bitboard ground = claimed_at(line, step);
            const Bitboard at_stake = ground & ~held_by(other.position(), colour);
            if (before.mover() != colour || at_stake == 0) continue;
            // A claim that the other line matches elsewhere explains little.
            const double size = std::clamp<double>(surplus, count(at_stake) / 3.0, count(at_stake));
            MoveReason reason{.step = step, .captured = pieces_on(before, ground), .ground = ground};
            if (const Bitboard fallen = at_stake & before.occupied(); fallen != 0) {
                reason.motif = missed ? Motif::capture_missed : Motif::capture_allowed;
                offer((4 + count(fallen & ~before.cathedral()) + size) * nearness(step), line, reason);
            } else if (reason.captured.empty() && 2 * count(at_stake) >= count(ground)) {
                reason.motif = missed ? Motif::claim_missed : Motif::claim_allowed;
                offer(size * nearness(step), line, reason);
                if (missed && step == 0) weigh_leak(ground, size);
            }
        }
    }

    void weigh_leak(Bitboard ground, double size) {
        const auto step = entry_to(ground, false);
        if (step && *step < leak_horizon && (ground & played_.position_before(1).territory(mover_)) == 0)
            offer(1.3 * size, played_, {.motif = Motif::leak, .step = *step, .ground = ground});
    }

    // The beginner's wall, which has a corner where it needs a side.
    void weigh_corner() {
        const Position& after = played_.position_before(1);
        const Bitboard built = built_at(played_, 0).move.squares();
        for (std::size_t step = 1; step < std::min(played_.turns().size(), leak_horizon); ++step) {
            const Piece intruder = built_at(played_, step);
            if (intruder.owner != rival_ || !contains(after.open_ground(), intruder.move.anchor())) continue;
            const Obstacle obstacle = obstacle_to(after, mover_, intruder.move.anchor());
            const Bitboard ground = obstacle.pocket & after.vacant();
            const int kept = count(ground & held_by(better_.position(), mover_));
            if (obstacle.opening != Opening::corner || 3 * kept < 2 * count(ground)) continue;
            for (const auto [inside, outside] : obstacle.corners) {
                const Bitboard flanks = grow_by_sides(bit(inside)) & grow_by_sides(bit(outside));
                if ((flanks & built) == 0 || (flanks & ~after.buildings(mover_)) != 0) continue;
                offer(1.4 * kept * nearness(step), played_,
                      {.motif = Motif::corner_leak,
                       .step = step,
                       .ground = ground,
                       .corner = bit(inside) | bit(outside)});
            }
        }
    }

    void weigh_lost_ground(Bitboard lost) {
        while (lost != 0) {
            const Bitboard ground = flood_by_sides(lowest_bit(lost), lost);
            lost &= ~ground;
            const auto step = entry_to(ground, true);
            if (!step) continue;
            // Often both players want the very same place.
            const bool same_place = (built_at(played_, *step).move.squares() & better_.turns()[0].move.squares()) != 0;
            offer(std::min(count(ground), 12) * (same_place ? 0.7 : 0.4) * nearness(*step), played_,
                  {.motif = Motif::ground_lost, .step = *step, .ground = ground});
        }
    }

    static std::optional<std::size_t> step_building(const Round& line, Colour colour, Kind kind) {
        for (std::size_t step = 0; step < line.turns().size(); ++step)
            if (built_at(line, step).owner == colour && line.turns()[step].move.kind() == kind) return step;
        return std::nullopt;
    }

    // The step that takes the last place of a building which fits at the start, and is never built.
    std::optional<std::size_t> step_stranding(const Round& line, Colour colour, Kind kind) const {
        if (!has_place(start_, colour, kind) || has_place(line.position(), colour, kind) ||
            step_building(line, colour, kind))
            return std::nullopt;
        std::size_t step = line.turns().size() - 1;
        while (!has_place(line.position_before(step), colour, kind)) --step;
        return step;
    }

    // A building that only takes another's turn at being left over explains little, so the score has its say.
    void weigh_places(Kind kind) {
        const int points = start_.rules().scoring == Scoring::squares ? size_of(kind) : 1;
        const auto weight = [&](int cost, std::size_t step) {
            return 1.5 * size_of(kind) * nearness(step) * std::clamp(1.5 * cost / points, 0.0, 1.0);
        };
        const auto stranded = step_stranding(played_, mover_, kind);
        if (stranded && size_of(kind) > 1 && step_building(better_, mover_, kind))
            offer(weight(cost_to(mover_), *stranded), played_,
                  {.motif = Motif::no_place, .step = *stranded, .kind = kind});
        const auto shut_out = step_stranding(better_, rival_, kind);
        const auto built = step_building(played_, rival_, kind);
        if (shut_out && built)
            offer(0.9 * weight(-cost_to(rival_), *shut_out), played_,
                  {.motif = Motif::room_left, .step = *built, .kind = kind});
    }

    void weigh_own_territory() {
        const auto is_at_home = [&](const Round& line) {
            return (line.turns()[0].move.squares() & ~start_.territory(mover_)) == 0;
        };
        if (!is_at_home(played_)) return;
        const bool was_urgent = !is_at_home(better_) && !start_.is_settled();
        if (const auto step = entry_to(start_.open_ground(), false); step && was_urgent)
            offer(7 * nearness(*step), played_, {.motif = Motif::own_territory, .step = *step});
        else if (cost_to(mover_) > 0)
            offer(5.5, played_,
                  {.motif = Motif::poor_packing,
                   .count = played_.position().score(mover_),
                   .count_if_better = better_.position().score(mover_)});
    }

    void weigh_size() {
        const int size = played_.turns()[0].move.size();
        const int shortfall = better_.turns()[0].move.size() - size;
        if (shortfall < 2 || cost_to(mover_) <= 0) return;
        for (const Kind kind : building_kinds) {
            if (size_of(kind) < large_size || !step_stranding(played_, mover_, kind)) continue;
            if (step_building(better_, mover_, kind))
                offer(1.5 * shortfall, played_, {.motif = Motif::too_small, .kind = kind});
        }
    }

    const Round& played_;
    const Round& better_;
    const Position& start_;
    Colour mover_;
    Colour rival_;
    MoveReason best_;
    double weight_ = 0.5;  // Anything lighter would be true, and beside the point.
};

}  // namespace
}  // namespace reasons

Comparison compare(const Position& position, const Candidate& played, const Candidate& better) {
    using reasons::held_by;
    Comparison found{.played = reasons::played_to_end(position, played),
                     .better = reasons::played_to_end(position, better)};
    const Colour mover = position.mover();
    found.lost = held_by(found.better.position(), mover) & held_by(found.played.position(), opponent(mover));
    found.won = held_by(found.played.position(), mover) & held_by(found.better.position(), opponent(mover));
    found.reason = reasons::Critic(found.played, found.better).weightiest(found.lost, found.won);
    return found;
}

}  // namespace cathedral
