#include "server/tournaments/rulings.hpp"

#include <gtest/gtest.h>

#include "server/game/refused.hpp"

namespace cathedral::server::tournaments {
namespace {

void enter_player(Tournament& tournament, PlayerKey key) {
    join(tournament, key, {.key = key, .id = std::to_string(key)});
}

TEST(Rulings, LimitThoseWhoJoinAndLeaveAgain) {
    Tournament tournament{.plan = {.swiss_rounds = 1}};
    for (PlayerKey key = 1; key <= 256; ++key) {
        enter_player(tournament, key);
        withdraw(tournament, key, std::to_string(key));
    }
    EXPECT_THROW(enter_player(tournament, 257), Refused);
    enter_player(tournament, 1);
    EXPECT_EQ(tournament.standings().size(), 1);
}

TEST(Rulings, CountEachEndingAndWithdrawOnlyANoShow) {
    Tournament tournament{.plan = {.swiss_rounds = 2}};
    for (PlayerKey key = 1; key <= 8; ++key) enter_player(tournament, key);
    begin_round(tournament, 1);
    tournament.note_result(1, 0, Ending::agreed, std::nullopt);
    tournament.note_result(1, 1, Ending::cancelled, std::nullopt);
    tournament.note_result(1, 2, Ending::time, dark);
    EXPECT_THROW(begin_round(tournament, 2), Refused);
    tournament.note_result(1, 3, Ending::forfeit, light);

    std::vector<std::optional<Outcome>> outcomes;
    for (const Pairing& pairing : tournament.pairings()) outcomes.push_back(pairing.outcome());
    EXPECT_EQ(outcomes, (decltype(outcomes){Outcome::draw, Outcome::none, Outcome::dark, Outcome::light}));
    const Pairings& pairings = tournament.pairings();
    for (Number entrant = 0; entrant < 8; ++entrant)
        EXPECT_EQ(tournament.table.entrants[entrant].attendance == Attendance::withdrawn,
                  entrant == pairings[1].dark || entrant == pairings[1].light || entrant == pairings[3].dark);
}

}  // namespace
}  // namespace cathedral::server::tournaments
