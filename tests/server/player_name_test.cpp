#include "server/players/player_name.hpp"

#include <gtest/gtest.h>

#include "server/game/refused.hpp"

namespace cathedral::server {
namespace {

TEST(PlayerName, LosesItsSpareSpaces) {
    EXPECT_EQ(player_name_from("  Ann \u00a0 Lee\u3000"), "Ann Lee");
    EXPECT_THROW(player_name_from(" \u00a0"), Refused);
    EXPECT_THROW(player_name_from("Ann\n"), Refused);
}

TEST(PlayerName, HasOneKeyInEitherCase) {
    EXPECT_EQ(name_key_of("ÉLODIE ŁUKASZ ŽOFIA ȘTEFAN ẞ"), name_key_of("élodie łukasz žofia ștefan ß"));
    EXPECT_EQ(name_key_of("ЁЖИК ҐАННА ӘЛИЯ"), name_key_of("ёжик ґанна әлия"));
    EXPECT_EQ(name_key_of("ΟΔΥΣΣΈΑΣ"), name_key_of("οδυσσέας"));
    EXPECT_EQ(name_key_of("İPEK IŞIK NGUYỄN ԱՆԻ"), name_key_of("ipek ışık nguyễn անի"));
}

TEST(PlayerName, HasTheKeyOfANameThatItCanPassFor) {
    EXPECT_EQ(name_key_of("\u0410nn\u0430"), name_key_of("Anna"));
    EXPECT_EQ(name_key_of("Ａｎｎ"), name_key_of("Ann"));
    EXPECT_EQ(name_key_of("José\ufe0f"), name_key_of("José"));
}

TEST(PlayerName, HasOneKeyHoweverItsAccentsAreEncoded) {
    EXPECT_EQ(name_key_of("JOSE\u0301"), name_key_of("Jos\u00e9"));
    for (const char* typed : {"Vie\u0323\u0302t", "Vie\u0302\u0323t", "Vi\u00ea\u0323t"})
        EXPECT_EQ(name_key_of(typed), name_key_of("Vi\u1ec7t"));
    EXPECT_EQ(name_key_of("Андреи\u0306"), name_key_of("Андре\u0439"));
    EXPECT_EQ(name_key_of("Zo\u0451"), name_key_of("Zo\u00eb"));
    EXPECT_EQ(name_key_of("I\u0307pek"), name_key_of("\u0130pek"));
    EXPECT_EQ(name_key_of("\u30b1\u3099ン"), name_key_of("\u30b2ン"));
    EXPECT_EQ(name_key_of("\u1106\u1175\u11ab\u1109\u116e"), name_key_of("\ubbfc\uc218"));
}

TEST(PlayerName, DiffersByAnAccent) {
    EXPECT_NE(name_key_of("Jose\u0301"), name_key_of("Jos\u00e8"));
    EXPECT_NE(name_key_of("José"), name_key_of("Jose"));
    EXPECT_NE(name_key_of("李明"), name_key_of("李朋"));
}

}  // namespace
}  // namespace cathedral::server
