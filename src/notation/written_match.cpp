#include "notation/written_match.hpp"

#include "base/input_error.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"

namespace cathedral {

namespace {

Match unplayed(const WrittenMatch& written) {
    if (!written.start) return Match(written.rules, written.first_mover);
    Rules rules = written.rules;
    if (written.rounds.size() <= 1) rules.rounds = 1;
    return Match(parse_position(rules, *written.start));
}

void begin_later_round(Match& match) {
    const std::size_t round = match.rounds().size() + 1;
    if (match.is_over())
        throw InputError("round-after-end", "round {round} follows the end of the match", {{"round", round}});
    if (!match.between_rounds())
        throw InputError("round-after-unfinished", "round {round} follows an unfinished one", {{"round", round}});
    match.start_next_round();
}

void play_written(Match& match, const std::string& turn) {
    try {
        match.play(parse_turn(match.position(), turn));
    } catch (const InputError& error) {
        throw InputError("in-round", "round {round}, move {move}, {'text'}: {cause}",
                         {{"round", match.rounds().size()},
                          {"move", match.round().turns().size() + 1},
                          {"text", turn},
                          {"cause", error.problem()}});
    }
}

}  // namespace

WrittenMatch to_written(const Match& match) {
    WrittenMatch written{.rules = match.rules(), .first_mover = match.first_mover(0)};
    if (const Position& start = match.rounds().front().position_before(0); !first_mover_at(start))
        written.start = to_position_string(start);
    for (const Round& round : match.rounds()) {
        std::vector<std::string>& turns = written.rounds.emplace_back();
        for (const Turn& turn : round.turns()) turns.push_back(to_string(turn));
    }
    // A lone round from a set-up position is a whole match, so nobody can resign after it.
    const bool is_played_out = written.start && match.rounds().size() == 1 && match.position().is_over();
    if (!is_played_out) written.early_result = match.early_result();
    return written;
}

Match replay(const WrittenMatch& written) {
    Match match = unplayed(written);
    for (std::size_t index = 0; index < written.rounds.size(); ++index) {
        if (index > 0) begin_later_round(match);
        for (const std::string& turn : written.rounds[index]) play_written(match, turn);
    }
    if (written.early_result) {
        if (match.is_over()) throw InputError("match-over", "the match is over");
        match.end_early(*written.early_result);
    }
    return match;
}

}  // namespace cathedral
