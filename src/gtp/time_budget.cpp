#include "gtp/time_budget.hpp"

#include <algorithm>
#include <cassert>

namespace cathedral::gtp {

namespace {

// A player's first seven or eight moves decide a round, and each pair of them uses up about this much open ground.
// The five or so that follow are solved at once.
constexpr int open_squares_per_contested_move = 13;

// Captured buildings are built again, so a player may have more moves left than buildings.
constexpr int rebuilt_buildings = 2;

// Never planned for, against a machine that stalls.
constexpr int reserve_percent = 10;

// One more than is expected, so that no move ever takes all the main time.
int shares_ahead(const Position& position) {
    const int shares = std::max(count(position.open_ground()) / open_squares_per_contested_move, 1) + 1;
    return position.cathedral_due() ? 2 * shares : shares;  // Its place matters less than a building's.
}

// One of `shares` equal parts of what is left once `moves` moves have paid their overhead.
milliseconds share_of(milliseconds time, int moves, int shares) {
    const milliseconds usable = time * (100 - reserve_percent) / 100 - moves * move_overhead;
    return std::max(usable, milliseconds::zero()) / shares;
}

}  // namespace

milliseconds time_budget(const Clock& clock, const Position& position) {
    assert(!position.is_over());
    const int moves_ahead = position.supply(position.mover()).pieces() + rebuilt_buildings;
    const int shares = shares_ahead(position);
    const auto share_of_period = [&](milliseconds time, int moves) {
        return share_of(time, std::min(moves, moves_ahead), std::min(moves, shares));
    };
    if (clock.moves_owed() > 0) return share_of_period(clock.left(), clock.moves_owed());
    const TimeControl& control = clock.control();
    // Running out of main time only starts the first period, so a share of that can be spent already.
    const milliseconds overtime =
        control.period_moves > 0 ? share_of_period(control.period, control.period_moves) : milliseconds::zero();
    if (control.increment == milliseconds::zero() && !control.max_move)
        return share_of(clock.left(), moves_ahead, shares) + overtime;
    // An increment comes only after the move, so it can be spent in advance only as far as the clock holds it.
    const milliseconds spare = control.increment - move_overhead;
    const milliseconds planned = share_of(clock.left(), spare < milliseconds::zero() ? moves_ahead : 1, shares) +
                                 std::max(spare, milliseconds::zero());
    return std::min({planned, share_of(clock.left(), 1, 2), share_of(clock.available(), 1, 1)});
}

}  // namespace cathedral::gtp
