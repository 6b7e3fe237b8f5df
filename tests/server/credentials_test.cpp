#include "server/players/credentials.hpp"

#include <gtest/gtest.h>

#include "server/net/cookies.hpp"
#include "server/players/device_label.hpp"

namespace cathedral::server {
namespace {

TEST(Codes, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(hash_of_code(" k3mO x2pl–q4aI\n"), hash_of_code("K3M0-X2P1-Q4A1"));
    EXPECT_NE(hash_of_code("K3M0-X2P1-Q4A2"), hash_of_code("K3M0-X2P1-Q4A1"));
    EXPECT_NE(hash_of_code("k3m0"), hash_of_token("k3m0"));
}

TEST(Cookies, OursIsFoundAmongOthers) {
    EXPECT_EQ(cookie_named("ours", "yours=1; ours2=2; odd; ours=3; ours=4"), "3");
    EXPECT_EQ(cookie_named("ours", "ours; theirs=ours=1"), "");
    EXPECT_EQ(cookie_named("ours", ""), "");
}

TEST(Cookies, OnlyTheBearerSchemeCarriesAToken) {
    EXPECT_EQ(bearer_token("bearer  abc"), "abc");
    EXPECT_EQ(bearer_token("Bearer"), "");
    EXPECT_EQ(bearer_token("Basic abc"), std::nullopt);
    EXPECT_EQ(bearer_token(""), std::nullopt);
}

TEST(DeviceLabel, NamesTheBrowserAndNotThoseThatItClaimsToBe) {
    EXPECT_EQ(device_label("Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0"), "Firefox, Android");
    EXPECT_EQ(device_label("Mozilla/5.0 (Windows NT 10.0) Chrome/126.0 Safari/537.36 Edg/126.0"), "Edge, Windows");
    EXPECT_EQ(device_label("Mozilla/5.0 (Linux; Android 10; K) Chrome/126.0 Mobile Safari/537.36"), "Chrome, Android");
    EXPECT_EQ(device_label("Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Safari/604.1"), "Safari, iPhone");
    EXPECT_EQ(device_label("<script>"), "");
}

}  // namespace
}  // namespace cathedral::server
