// What the properties of a game tree say about its round.
#pragma once

#include <optional>
#include <string>

#include "records/record.hpp"

namespace cathedral::records {

inline std::string letter_of(Colour colour) { return colour == dark ? "B" : "W"; }

// The start of a round in which that colour makes the first move, be it the cathedral or a building.
Position start_with_mover(const Rules& rules, Colour mover);

// Puts first the properties that every record of ours begins with.
void write_header(RecordNode& root, const Rules& rules);

// Says where the round starts, as far as its first move doesn't.
void write_start(RecordNode& root, const Round& round);

// Adds RE once the round is over, unless it is there already.
void write_score(RecordNode& info, const Position& last);

// The node of the main line that has the result, or else the names, or else the root.
RecordNode& result_node(GameTree& tree);

// A result that names a winner or a tie, but no early end.
struct Score {
    std::optional<Colour> winner;
    std::optional<int> points;  // empty for `B+`

    bool agrees_with(int darks_margin) const;
    std::string text() const;
};

// Reads `B+3`, `w+`, `0` and `Draw`.
std::optional<Score> parse_score(std::string_view result);

// An early end as a list gives it: `B+R`, `w+time`, `draw agreed` and the like.
std::optional<Result> parse_early_result(std::string_view text);
std::string result_text(const Result& result);

// The same in a tree. `RE[0]` alone is a round's score, so a draw by agreement has `EN[agreed]` too.
std::optional<Result> early_result_of(const GameTree& tree);
void write_early_result(RecordNode& info, const Result& result);

void erase_result(GameTree& tree);

}  // namespace cathedral::records
