#include "support/conformance.hpp"

#include <gtest/gtest.h>

#include "notation/position_string.hpp"
#include "notation/state.hpp"
#include "rules/perft.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

using nlohmann::json;

void expect_state(const Position& position, const json& expected) {
    const json state = json::parse(to_state_json(position));
    for (const char* field : {"board", "to_move", "score"}) EXPECT_EQ(state.at(field), expected.at(field)) << field;
}

void check_turn(Position& position, const json& turn) {
    const std::string text = turn.at("move");
    SCOPED_TRACE(to_position_string(position) + " " + text);
    ASSERT_EQ(position.to_move(), parse_colour(turn.at("by").get<std::string>()));
    ASSERT_EQ(position.legal_moves().size(), turn.at("legal").get<int>());
    const Turn parsed = parse_turn(position, text);
    // Any square may name a spared piece, so only the placement has one spelling.
    EXPECT_EQ(to_string(parsed.move), text.substr(0, text.find('/')));
    EXPECT_TRUE(parse_turn(position, to_string(parsed)) == parsed);
    const Colour mover = position.mover();
    const Bitboard territory = position.territory(mover) & ~parsed.move.squares();
    position.play(parsed);
    if (turn.contains("board"))
        ASSERT_EQ(json(board_rows(position)), turn.at("board"));
    else
        ASSERT_TRUE(position.territory(mover) == territory);
    EXPECT_TRUE(parse_position(position.rules(), to_position_string(position)) == position);
}

TEST(Conformance, NamedRulings) {
    for (const json& ruling : read_cases("positions.jsonl")) {
        SCOPED_TRACE(ruling.at("title").get<std::string>());
        expect_state(position_of(ruling), ruling);
    }
}

void check_rounds(const std::string& file) {
    for (const json& round : read_cases(file)) {
        const std::string rules = round.at("rules");
        SCOPED_TRACE(rules);
        Position position(parse_rules(rules), parse_colour(round.at("first").get<std::string>()));
        for (const json& turn : round.at("turns")) ASSERT_NO_FATAL_FAILURE(check_turn(position, turn));
        expect_state(position, round.at("end"));
    }
}

TEST(Conformance, WholeRounds) { check_rounds("rounds.jsonl"); }

TEST(Conformance, RoundsWithAHeadStart) { check_rounds("head-starts.jsonl"); }

TEST(Conformance, MoveCounts) {
    for (const json& line : read_cases("perft.jsonl")) {
        const auto nodes = line.at("nodes").get<std::uint64_t>();
        if (!has_whole_samples && nodes > 10'000'000) continue;
        EXPECT_EQ(perft(position_of(line), line.at("depth")), nodes) << line;
    }
}

}  // namespace
}  // namespace cathedral::test
