#include <gmock/gmock.h>

#include "records/records.hpp"

namespace cathedral::test {
namespace {

const std::string link_parts = "?v=1&rules=standard&moves=g2,g3,f4,g4,h4,g5+a9,b9,b10+j1";

TEST(Links, AreFoundInAnyText) {
    const std::string link = "https://example.org/c/#review" + link_parts;
    const std::string markdown = "[" + link + "](" + link + ")";
    const std::vector<std::string> texts{link,
                                         "#analysis" + link_parts + "&at=2",
                                         "Look (" + link + "), Ada!\nBen",
                                         "<" + link + ">",
                                         markdown,
                                         "#openings?v=1&amp;moves=g2%2Cg3%2Cf4%2Cg4%2Ch4%2Cg5%20a9,b9,b10+j1"};
    for (const std::string& text : texts) EXPECT_EQ(rewritten(text), clean_sgf) << text;
}

TEST(Links, KeepVariationsNamesAndTheEnd) {
    EXPECT_EQ(rewritten("(#analysis?v=1&moves=g2,g3,f4,g4,h4,g5+a1+(a2+j1+(j2)))"),
              sgf_head + ";W[g2,g3,f4,g4,h4,g5](;B[a1])(;B[a2](;W[j1])(;W[j2])))\n");
    EXPECT_EQ(rewritten("#review?v=1&first=light&moves=g2,g3,f4,g4,h4,g5&resigned=dark&by=time&dark=Zo%C3%AB+B"),
              sgf_head + "PB[Zoë B]RE[W+T];B[g2,g3,f4,g4,h4,g5])\n");
}

TEST(Links, AreRefusedWhenDamaged) {
    for (const auto& [text, reason] : Cases{
             {"#review?moves=a1", "line 1: the link has no version"},
             {"#review?v=2", "line 1: the link's version, '2'"},
             {"\n#review" + link_parts + "+b9", "line 2, move 4, 'b9': b9 is occupied"},
             {"#review" + link_parts + "+a1,", "line 1, move 4, 'a1,': a square is missing"},
             {"#review" + link_parts + "\n+a1&at=2", "line 2: '+a1&at=2' seems to be the rest of the link"},
             {"#review" + link_parts + "\n0", "line 2: '0' seems to be the rest of the link"},
             {"#review" + link_parts + ";a1", "line 1: round 1 can't be followed by another"},
             {"#analysis" + link_parts + "+(j2", "line 1: a bracket is still open"},
         })
        EXPECT_THAT(rewritten(text), testing::StartsWith(reason));
}

TEST(Links, AMoveInTheWordsAfterOneIsPointedOut) {
    const std::string text = "#review" + link_parts + "\nand then a1";
    EXPECT_EQ(rewritten(text), clean_sgf);
    EXPECT_THAT(warnings_of(text), testing::StartsWith("line 2: 'and then a1' is taken for text"));
}

TEST(Links, BelowAListAreNotPlayedButPointedOut) {
    const std::string text = far_cathedral + "a9,b9,b10 j1\n\nhttps://example.org/#review" + link_parts;
    EXPECT_EQ(rewritten(text), clean_sgf);
    EXPECT_THAT(warnings_of(text), testing::StartsWith("line 3: 'https:"));
}

}  // namespace
}  // namespace cathedral::test
