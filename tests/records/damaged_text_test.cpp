// Damaged text is either refused in plain words, or accepted as something sound. RapidCheck shrinks what fails.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cstdlib>

#include "base/strings.hpp"
#include "notation/position_string.hpp"
#include "support/agreement.hpp"
#include "support/examples.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

class DamagedText : public testing::Test {
protected:
    // RapidCheck takes its seed from the environment alone. A value that is already there wins.
    static void SetUpTestSuite() {
        setenv("RC_PARAMS", ("seed=1 max_success=" + std::to_string(soaked(3000))).c_str(), 0);
    }
};

std::size_t pick_below(std::size_t limit) { return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, limit)); }

std::string with_typos(std::string text, const std::string& alphabet) {
    for (std::size_t typos = pick_below(3); typos > 0; --typos) {
        const char letter = pick_below(8) == 0 ? *rc::gen::arbitrary<char>() : *rc::gen::elementOf(alphabet);
        text.replace(pick_below(text.size() + 1), pick_below(2), pick_below(2), letter);
    }
    return text;
}

// Typos rarely leave a well-formed string, so these edits keep the form and change the meaning.
std::string reworded(std::string text) {
    const std::size_t board_end = text.find('.', 3);
    const std::vector<std::string> endings{".dark", ".light", ".over"};
    const std::vector<std::string> notes{".built-dark", ".built-light", ".out-dark", ".out-light", ".spared-e5"};
    if (pick_below(2) == 0) text = text.substr(0, board_end) + *rc::gen::elementOf(endings);
    if (pick_below(3) == 0) text += *rc::gen::elementOf(notes);
    for (std::size_t removals = pick_below(4); removals > 0; --removals) {
        const char letter = *rc::gen::elementOf(std::string("XXxxKKAWCFYMQBISTawcfymqbist"));
        std::replace(text.begin() + 3, text.begin() + static_cast<std::ptrdiff_t>(board_end), letter, '1');
    }
    return text;
}

// Whether the call went through. If it didn't, its error must be one short line that is safe to print.
template <class Call>
bool is_accepted(Call call) {
    const std::string error = error_from(call);
    RC_ASSERT(!error.empty() && error.size() < 400U);
    RC_ASSERT(without_controls(error) == error);
    return error == "accepted";
}

TEST_F(DamagedText, APositionIsRefusedOrPlaysOnAsTheReferenceDoes) {
    int played_on = 0;
    EXPECT_TRUE(rc::check([&] {
        const std::size_t seed = pick_below(1'000'000);
        Random random(seed);
        const Round source = random_round(seed);
        const Position& original = source.position_before(pick_below(pick_below(source.turns().size() + 1) + 1));
        const Rules rules = pick_below(4) == 0 ? random_rules(random) : original.rules();
        const std::string text = with_typos(reworded(to_position_string(original)), "0123456789-.XxKTtSsIiZz");
        RC_LOG() << to_string(rules) << " " << text << "\n";
        Position position;
        if (!is_accepted([&] { position = parse_position(rules, text); })) return;
        RC_ASSERT(parse_position(rules, to_position_string(position)) == position);
        const Round round = random_round(position, random);
        Sightings seen;
        assert_agrees_with_reference(round, seen);
        RC_ASSERT(!HasFailure());
        RC_ASSERT(parse_position(rules, to_position_string(round.position())) == round.position());
        played_on += position == original ? 0 : 1;
    }));
    if (!has_whole_samples) return;
    EXPECT_GT(played_on, 200);
}

TEST_F(DamagedText, AMoveIsRefusedOrLegal) {
    const Position position = after("tabletop", before_the_fall);
    EXPECT_TRUE(rc::check([&] {
        const std::string text = with_typos("a6,b6,b7/g2,a8", "abcjk0156789,/ ");
        Turn turn;
        if (!is_accepted([&] { turn = parse_turn(position, text); })) return;
        RC_ASSERT(position.is_legal(turn.move));
        RC_ASSERT(parse_turn(position, to_string(turn)) == turn);
    }));
}

TEST_F(DamagedText, RulesAreRefusedOrReadBack) {
    EXPECT_TRUE(rc::check([] {
        Random random(pick_below(1'000'000));
        const std::string text = with_typos(to_string(random_rules(random)), "0129=,- ");
        Rules rules;
        if (is_accepted([&] { rules = parse_rules(text); })) RC_ASSERT(parse_rules(to_string(rules)) == rules);
    }));
}

}  // namespace
}  // namespace cathedral::test
