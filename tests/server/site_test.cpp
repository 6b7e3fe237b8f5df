#include "server/net/site.hpp"

#include <gtest/gtest.h>

namespace cathedral::server {
namespace {

Reply answer(const Query& query) {
    const Site site({{"/index.html", "aa", "page", "zipped page"},
                     {"/assets/core-1.wasm", "bb", "module", "zipped module"},
                     {"/assets/font-2.woff2", "cc", "font", ""},
                     {"/data.bin", "dd", "bytes", ""}});
    return site.answer(query);
}

std::string header(const Reply& reply, std::string_view name) {
    for (const auto& [key, value] : reply.headers)
        if (key == name) return value;
    return "none";
}

TEST(Site, ServesThePageAtTheRootWhateverTheQuery) {
    for (const char* target : {"/", "/index.html", "/?rules=wood", "http://localhost:1", "http://localhost/?a=/b"})
        EXPECT_EQ(answer({"GET", target}).body, "page") << target;
}

TEST(Site, ServesNothingButItsOwnFiles) {
    for (const char* target : {"/missing", "/assets/", "/assets/../index.html", "/../CMakeLists.txt", "*", ""})
        EXPECT_EQ(answer({"GET", target}).status, 404) << target;
}

TEST(Site, NamesEachFilesType) {
    EXPECT_EQ(header(answer({"GET", "/"}), "Content-Type"), "text/html; charset=utf-8");
    EXPECT_EQ(header(answer({"GET", "/assets/core-1.wasm"}), "Content-Type"), "application/wasm");
    EXPECT_EQ(header(answer({"GET", "/assets/font-2.woff2"}), "Content-Type"), "font/woff2");
    EXPECT_EQ(header(answer({"GET", "/data.bin"}), "Content-Type"), "application/octet-stream");
}

TEST(Site, LetsOnlyHashedNamesBeCachedForGood) {
    EXPECT_EQ(header(answer({"GET", "/"}), "Cache-Control"), "no-cache");
    EXPECT_EQ(header(answer({"GET", "/assets/core-1.wasm"}), "Cache-Control"), "public, max-age=31536000, immutable");
    EXPECT_EQ(header(answer({"GET", "/assets/missing.js"}), "Cache-Control"), "no-store");
}

TEST(Site, SendsNoBodyForAFileThatTheBrowserHas) {
    const std::string tag = header(answer({"GET", "/"}), "ETag");
    const Reply reply = answer({"GET", "/", "\"other\", W/" + tag});
    EXPECT_EQ(reply.status, 304);
    EXPECT_EQ(reply.body, "");
    EXPECT_EQ(answer({"GET", "/", "\"other\""}).status, 200);
    EXPECT_EQ(answer({"GET", "/", tag, "gzip"}).status, 200);
}

TEST(Site, CompressesOnlyWhenAskedTo) {
    const Reply reply = answer({"GET", "/", "", "br, GZIP;q=0.5"});
    EXPECT_EQ(reply.body, "zipped page");
    EXPECT_EQ(header(reply, "Content-Encoding"), "gzip");
    EXPECT_EQ(header(reply, "Vary"), "Accept-Encoding");
    EXPECT_EQ(answer({"GET", "/", "", "gzip;q=0.0, br"}).body, "page");
    EXPECT_EQ(answer({"GET", "/assets/font-2.woff2", "", "gzip"}).body, "font");
}

TEST(Site, SaysHowToGetTheAppWhenItHasNone) {
    const Site empty({});
    EXPECT_FALSE(empty.has_app());
    EXPECT_EQ(empty.answer({"GET", "/"}).status, 503);
    EXPECT_NE(empty.answer({"GET", "/"}).body.find("scripts/build"), std::string_view::npos);
    EXPECT_EQ(empty.answer({"GET", "/healthz"}).status, 200);
}

}  // namespace
}  // namespace cathedral::server
