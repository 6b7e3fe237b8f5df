#include "server/tournaments/standings.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace cathedral::server::tournaments {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

Pairing ended(Number first, Number second, Outcome outcome) {
    return {.dark = first, .light = second, .played = outcome};
}

// The entrant, the rank, the points, the tie-breaks, and the games won, drawn and lost.
auto row(Number entrant, int rank, double points, const std::vector<double>& tie_breaks, int won, int drawn, int lost) {
    return FieldsAre(entrant, rank, points, tie_breaks, won, drawn, lost);
}

TEST(Standings, OfASwissCountAByeAndBreakTiesByTheOpponentsPoints) {
    const Crosstable table{System::swiss,
                           std::vector<Entrant>(5),
                           {{ended(0, 2, Outcome::dark), ended(3, 1, Outcome::draw), {4}},
                            {ended(4, 0, Outcome::light), ended(1, 2, Outcome::dark), {3}}}};
    EXPECT_THAT(standings_of(table),
                ElementsAre(row(0, 1, 2, {1, 1, 2}, 2, 0, 0), row(3, 2, 1.5, {3, 2.25, 0}, 0, 1, 0),
                            row(1, 3, 1.5, {1.5, 0.75, 1}, 1, 1, 0), row(4, 4, 1, {3, 1, 0}, 0, 0, 1),
                            row(2, 5, 0, {3.5, 0, 0}, 0, 0, 2)));
}

TEST(Standings, OfARoundRobinGiveAByeNothingAndLetEqualsShareARank) {
    const Crosstable table{
        System::round_robin,
        {{1400}, {1600}, {1500}},
        {{ended(0, 1, Outcome::dark), {2}}, {ended(1, 2, Outcome::dark), {0}}, {ended(2, 0, Outcome::dark), {1}}}};
    EXPECT_THAT(standings_of(table), ElementsAre(row(1, 1, 1, {1, 1}, 1, 0, 1), row(2, 1, 1, {1, 1}, 1, 0, 1),
                                                 row(0, 1, 1, {1, 1}, 1, 0, 1)));
}

TEST(Standings, FollowACorrectionAndLeaveOutAGameInPlay) {
    Crosstable table{System::round_robin, std::vector<Entrant>(4), {{ended(0, 1, Outcome::dark), {2, 3}}}};
    table.rounds[0][0].correction = Outcome::none;
    EXPECT_THAT(standings_of(table), ElementsAre(row(0, 1, 0, {0, 0}, 0, 0, 1), row(1, 1, 0, {0, 0}, 0, 0, 1),
                                                 row(2, 1, 0, {0, 0}, 0, 0, 0), row(3, 1, 0, {0, 0}, 0, 0, 0)));
}

}  // namespace
}  // namespace cathedral::server::tournaments
