#include "engine/review.hpp"

#include <algorithm>
#include <cmath>

namespace cathedral {

Request review_request() { return {.playouts = 6000, .lines = 3}; }

std::vector<Judgement> review_round(Engine& engine, const Request& effort, const Match& match, std::size_t round_index,
                                    const std::function<void()>& on_judged) {
    const Round& round = match.rounds().at(round_index);
    const auto candidates_before = [&](std::size_t index) {
        const Position& position = round.position_before(index);
        Request request = effort;
        if (round_index + 1 == match.rounds().size()) request.lead = match.lead_into_last_round(position.mover());
        return engine.analyze(position, request).candidates;
    };
    std::vector<Judgement> judgements;
    if (round.turns().empty()) return judgements;
    std::vector<Candidate> before = candidates_before(0);
    for (std::size_t index = 0; index < round.turns().size(); ++index) {
        const Colour mover = round.position_before(index).mover();
        const Position& left = round.position_before(index + 1);
        std::vector<Candidate> after = candidates_before(index + 1);
        // A move that the search lists keeps the value given there. Any other is valued by the position it leaves.
        const auto listed = std::find_if(before.begin(), before.end(),
                                         [&](const Candidate& each) { return each.turn == round.turns()[index]; });
        Candidate played{.margin = static_cast<double>(left.margin(mover)), .proven = true};
        if (listed != before.end()) {
            played = *listed;
        } else if (!after.empty()) {
            played = after.front();
            if (left.mover() != mover) played.margin = -played.margin;
        }
        const Candidate& best = before.front();
        const double loss = std::max(0.0, std::round(10 * (best.margin - played.margin)) / 10);
        judgements.push_back({best, played.margin, loss, best.proven && played.proven});
        before = std::move(after);
        on_judged();
    }
    return judgements;
}

}  // namespace cathedral
