#include <gtest/gtest.h>

#include "base/input_error.hpp"

namespace cathedral::test {
namespace {

TEST(Problem, ItsMessageIsItsWordingFilledIn) {
    const Problem cause("short", "{Colour} has {count}, not {'text'}",
                        {{"colour", "dark"}, {"count", 2}, {"text", "{count}"}});
    const InputError error("at-line", "line {line}: {cause}", {{"line", 7U}, {"cause", cause}});
    EXPECT_STREQ(error.what(), "line 7: Dark has 2, not '{count}'");
    EXPECT_EQ(error.problem().code(), "at-line");
    EXPECT_EQ(std::get<std::shared_ptr<const Problem>>(error.problem().arguments().at(1).value)->code(), "short");
}

TEST(Problem, KeepsOfAUsersTextWhatItsMessageShows) {
    const Problem problem("twice", "{'text'} or {'text'}", {{"text", "\xff" + std::string(1000, 'a')}});
    const std::string excerpt = "\\xff" + std::string(39, 'a') + "...";
    EXPECT_EQ(std::get<std::string>(problem.arguments().at(0).value), excerpt);
    EXPECT_EQ(problem.message(), "'" + excerpt + "' or '" + excerpt + "'");
}

TEST(Problem, APlainMessageIsNoWording) { EXPECT_STREQ(InputError("{a} {").what(), "{a} {"); }

}  // namespace
}  // namespace cathedral::test
