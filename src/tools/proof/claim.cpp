#include "tools/proof/claim.hpp"

#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "tools/jobs/json.hpp"

namespace cathedral::proof {

std::string moves_of(const Round& round) {
    std::string moves;
    for (const Turn& turn : round.turns()) moves += (moves.empty() ? "" : " ") + to_string(turn);
    return moves;
}

std::string sentence_of(const Claim& claim, bool holds) {
    const Position& position = claim.position();
    const Position& start = claim.round.position_before(0);
    const bool is_usual_start = start == Position(start.rules(), dark);
    std::string place = " from the position " + to_position_string(position);
    if (is_usual_start) place = claim.round.turns().empty() ? " from the start" : " after " + moves_of(claim.round);
    return std::string(claim.goal.winner == dark ? "Dark" : "Light") + (holds ? " can" : " can't") +
           " force a margin of " + std::to_string(claim.goal.margin) + " or more" + place + ", with " +
           (position.mover() == dark ? "Dark" : "Light") + " to move, under the rules " + to_string(position.rules());
}

void check_same_claim(const std::filesystem::path& folder, const Claim& held, const Claim& wanted) {
    if (!held.is_same_as(wanted))
        throw InputError(folder.string() + " is for another claim: " + sentence_of(held) + ". Use another folder");
}

jobs::Json claim_json(const Claim& claim) {
    return {{"rules", to_string(claim.position().rules())},
            {"position", to_position_string(claim.round.position_before(0))},
            {"moves", moves_of(claim.round)},
            {"winner", claim.goal.winner == dark ? "dark" : "light"},
            {"margin", claim.goal.margin}};
}

Claim read_claim(const jobs::Json& fields) {
    const Rules rules = parse_rules(fields.at("rules").get<std::string>());
    Claim claim{Round(parse_position(rules, fields.at("position").get<std::string>())),
                {parse_colour(fields.at("winner").get<std::string>()),
                 jobs::read_number(fields.at("margin"), -squares_per_player, squares_per_player + 1)}};
    play_moves(claim.round, fields.at("moves").get<std::string>());
    if (claim.position().is_over()) throw InputError("the round is over");
    return claim;
}

}  // namespace cathedral::proof
