#include "cli/play/narration.hpp"

#include "notation/moves.hpp"
#include "rules/outcome.hpp"
#include "text/reasons.hpp"

namespace cathedral::cli {

namespace {

std::string both_scores(int darks, int lights) {
    return "Dark " + std::to_string(darks) + ", Light " + std::to_string(lights);
}

std::string points_text(int points) { return std::to_string(points) + (points == 1 ? " point" : " points"); }

Lines tell_handicaps(const Rules& rules) {
    Lines lines;
    if (const Handicap given = rules.head_start)
        lines.push_back(title_of(given.holder()) + " has a head start: " + std::to_string(given.amount() + 1) +
                        " buildings in a row on the first turn.");
    if (const Handicap given = rules.bonus)
        lines.push_back(title_of(given.holder()) + " has a bonus: " + points_text(given.amount()) + " off the total.");
    return lines;
}

std::string match_verdict(const Match& match) {
    const Result result = match.result().value();
    if (result.ending == Ending::agreed) return "The players agree to a draw.";
    if (!result.winner) return result.is_draw() ? "The match is drawn." : "The match is cancelled.";
    const std::string wins = title_of(*result.winner) + " wins the match";
    if (!result.is_early()) return wins + " by " + points_text(result.margin) + ".";
    const char* const how = result.ending == Ending::time      ? " loses on time. "
                            : result.ending == Ending::forfeit ? " forfeits. "
                                                               : " resigns. ";
    return title_of(opponent(*result.winner)) + how + wins + ".";
}

}  // namespace

Lines tell_consequences(const Position& position, const Turn& turn) {
    const Outcome outcome = outcome_of(position, turn);
    Lines lines;
    for (const Area& area : outcome.areas) lines.push_back(explain(position, area));
    if (outcome.builds_again) lines.push_back(title_of(outcome.mover) + " has a head start, and goes again.");
    if (outcome.skipped && !position.is_out(*outcome.skipped)) {
        const bool is_final = position.rules().blocked == Blocked::out;
        lines.push_back(title_of(*outcome.skipped) + " has no move and " +
                        (is_final ? "has finished the round." : "is skipped."));
    }
    return lines;
}

Lines tell_turn(const Position& position, const Turn& turn) {
    Lines lines = tell_consequences(position, turn);
    lines.insert(lines.begin(), title_of(position.mover()) + (position.cathedral_due() ? " places" : " builds") +
                                    " the " + std::string(name_of(turn.move.kind())) + " on " + to_string(turn.move) +
                                    ".");
    return lines;
}

Lines tell_round_start(const Match& match) {
    const std::size_t number = match.rounds().size();
    const Colour first = match.first_mover(number - 1);
    const std::string round = "Round " + std::to_string(number) + " of " + std::to_string(match.rules().rounds);
    if (const std::size_t played = match.round().turns().size(); played > 0)
        return {round + ", after move " + std::to_string(played) + "."};
    if (!first_mover_at(match.position())) return {round + " starts from a set-up position."};
    Lines lines = tell_handicaps(match.rules());
    lines.insert(lines.begin(), round + ": " + title_of(first) + " builds first.");
    return lines;
}

Lines tell_result(const Match& match) {
    const Position& position = match.position();
    Lines lines;
    if (position.is_over()) {
        const std::size_t number = match.rounds().size();
        lines.push_back("Round " + std::to_string(number) + " is over. Left unbuilt: " +
                        both_scores(position.score(dark), position.score(light)) + ". Fewer is better.");
        const Handicap bonus = match.rules().bonus;
        if (number > 1 || bonus)
            lines.push_back("In all: " + both_scores(match.total(dark), match.total(light)) +
                            (bonus ? ", after " + title_of(bonus.holder()) + "'s bonus." : "."));
    }
    if (match.is_over()) lines.push_back(match_verdict(match));
    return lines;
}

Lines tell_rules(const Rules& rules) {
    Lines lines{
        "Take turns to build on vacant squares outside your opponent's territory. Pieces turn, but never flip.",
        "From your second building on, an area that your buildings wall in, side to side, is your territory.",
        "One foreign piece inside is captured, and a building goes back to its owner. Two or more keep the area open.",
        "What you leave unbuilt counts against you, and the lower total wins.",
        "",
        "This match is played under " + to_string(rules) + ":"};
    for (const Option& option : rule_options())
        lines.push_back("  " + std::string(option.title) + ": " +
                        std::string(option.values[option.get(rules)].meaning));
    lines.push_back("  Rounds: " + std::to_string(rules.rounds));
    for (const std::string& line : tell_handicaps(rules)) lines.push_back("  " + line);
    return lines;
}

Lines tell_moves(const Match& match) {
    Lines lines;
    for (const Round& round : match.rounds()) {
        std::string line = "Round " + std::to_string(lines.size() + 1) + ":";
        for (const Turn& turn : round.turns()) line += " " + to_string(turn);
        lines.push_back(line);
    }
    return lines;
}

}  // namespace cathedral::cli
