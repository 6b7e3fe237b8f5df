#include "server/game/referee.hpp"

#include <gtest/gtest.h>

#include "server/game/refused.hpp"

namespace cathedral::server {
namespace {

using namespace std::chrono_literals;

// Player 1 is Dark. Light moves first, to place the cathedral.
Game game_of_two_players(const Terms& terms) {
    Game game("id", terms);
    Referee referee(game, 0s);
    referee.seat(Holder::of({.key = 1}), dark);
    referee.seat(Holder::of({.key = 2}), light);
    return game;
}

Game tournament_game() { return game_of_two_players({.clock = {{600s, 0s}}, .tournament = "cup", .no_show = 30s}); }

TEST(Referee, WhoeverMissesAFirstMoveInATournamentForfeits) {
    Game game = tournament_game();
    Referee(game, 20s).move(light, 1, "e4,e5,d6,e6,f6,e7");
    Referee(game, 49s).check_start(60s);
    EXPECT_FALSE(game.is_over());
    Referee(game, 50s).check_start(60s);
    EXPECT_EQ(game.match().result(), Result::lost_by(dark, Ending::forfeit));
    EXPECT_EQ(game.stage(), Stage::over);
}

TEST(Referee, ANoShowsOpponentWinsOnlyByHavingCome) {
    Game deserted = tournament_game();
    Game awaited = deserted;
    std::array<bool, 2> come{};
    come[light] = true;
    Referee(deserted, 30s).check_start(60s, come);
    EXPECT_EQ(deserted.match().result(), Result{Ending::cancelled});
    come[dark] = true;
    Referee(awaited, 30s).check_start(60s, come);
    EXPECT_EQ(awaited.match().result(), Result::lost_by(light, Ending::forfeit));
}

TEST(Referee, ATournamentsGameIsPlayedAsItWasPaired) {
    Game game = tournament_game();
    Referee referee(game, 1s);
    referee.move(light, 1, "e4,e5,d6,e6,f6,e7");
    EXPECT_THROW(referee.cancel(), Refused);
    EXPECT_THROW(referee.give_time(dark), Refused);
    EXPECT_THROW(referee.offer(light, OfferKind::takeback), Refused);
    referee.offer(light, OfferKind::draw);
    referee.offer(dark, OfferKind::draw);
    EXPECT_EQ(game.match().result(), Result{Ending::agreed});
    EXPECT_THROW(referee.offer(light, OfferKind::rematch), Refused);
}

TEST(Referee, ALeavingPlayerCancelsWhereThatIsAllowedAndElseResigns) {
    Game casual = game_of_two_players({});
    Referee(casual, 1s).abandon(3);
    EXPECT_FALSE(casual.is_over());
    Referee(casual, 1s).abandon(1);
    EXPECT_EQ(casual.match().result(), Result{Ending::cancelled});

    Game paired = tournament_game();
    Referee(paired, 1s).abandon(1);
    EXPECT_EQ(paired.match().result(), Result::lost_by(dark, Ending::resigned));
}

TEST(Referee, NoRematchBeginsWithAPlayerWhoWasDeletedAfterOfferingIt) {
    Game game = game_of_two_players({});
    Referee referee(game, 1s);
    referee.resign(dark);
    referee.offer(dark, OfferKind::rematch);
    game.set_holder(dark, {});
    EXPECT_THROW(referee.offer(light, OfferKind::rematch), Refused);
}

}  // namespace
}  // namespace cathedral::server
