#include "engine/review.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace cathedral {

namespace {

Grade grade_of(double loss) {
    if (loss >= 5) return Grade::blunder;
    if (loss >= 2) return Grade::mistake;
    return loss >= 1 ? Grade::slip : Grade::good;
}

}  // namespace

std::string_view name_of(Grade grade) {
    constexpr std::array names{"best", "good", "slip", "mistake", "blunder"};
    return names.at(static_cast<std::size_t>(grade));
}

Request review_request() { return {.playouts = 6000, .lines = 3}; }

std::optional<int> review_lead(const Match& match, std::size_t round_index, Colour mover) {
    const bool is_set_up = !first_mover_at(match.rounds().at(round_index).position_before(0));
    if (is_set_up || round_index + 1 != match.rounds().size()) return std::nullopt;
    return match.lead_into_last_round(mover);
}

std::optional<Evaluation> evaluate(const Position& position, const Analysis& analysis, Colour colour) {
    if (position.is_over()) return Evaluation{static_cast<double>(position.margin(colour)), true};
    if (analysis.candidates.empty()) return std::nullopt;
    const double margin = analysis.candidates.front().margin;
    return Evaluation{position.mover() == colour ? margin : 0 - margin, analysis.solved};  // not -0
}

std::optional<Judgement> judge(const Position& position, const Turn& turn, const Analysis& before,
                               const Analysis& after) {
    const std::vector<Candidate>& candidates = before.candidates;
    const auto listed =
        std::find_if(candidates.begin(), candidates.end(), [&](const Candidate& each) { return each.turn == turn; });
    Position left = position;
    left.play(turn);
    const std::optional<Evaluation> played = listed != candidates.end() ? Evaluation{listed->margin, listed->proven}
                                                                        : evaluate(left, after, position.mover());
    if (candidates.empty() || !played) return std::nullopt;
    const double loss = std::max(0.0, std::round(10 * (candidates.front().margin - played->margin)) / 10);
    return Judgement{.best = candidates.front(),
                     .grade = listed == candidates.begin() ? Grade::best : grade_of(loss),
                     .margin = played->margin,
                     .loss = loss,
                     .proven = before.solved && played->proven};
}

std::optional<Comparison> explain(const Position& position, const Turn& turn, const Analysis& before,
                                  const Analysis& after) {
    const std::optional<Judgement> judgement = judge(position, turn, before, after);
    if (!judgement || judgement->grade < Grade::slip) return std::nullopt;
    // Even where `before` lists the turn, `after` has searched the answer to it far more.
    Candidate played{.turn = turn, .margin = judgement->margin};
    if (!after.candidates.empty()) played.line = after.candidates.front().line;
    played.line.insert(played.line.begin(), {turn, position.mover()});
    Position left = position;
    left.play(turn);
    if (after.candidates.empty() && !left.is_over()) return std::nullopt;
    return compare(position, played, judgement->best);
}

std::vector<Judgement> review_round(Engine& engine, const Request& effort, const Match& match, std::size_t round_index,
                                    const std::function<void()>& on_judged) {
    const Round& round = match.rounds().at(round_index);
    const auto analysis_before = [&](std::size_t index) {
        const Position& position = round.position_before(index);
        Request request = effort;
        request.lead = review_lead(match, round_index, position.mover());
        return engine.analyze(position, request);
    };
    std::vector<Judgement> judgements;
    if (round.turns().empty()) return judgements;
    Analysis before = analysis_before(0);
    for (std::size_t index = 0; index < round.turns().size(); ++index) {
        Analysis after = analysis_before(index + 1);
        const Position& position = round.position_before(index);
        judgements.push_back(judge(position, round.turns()[index], before, after).value());
        judgements.back().why = explain(position, round.turns()[index], before, after);
        before = std::move(after);
        on_judged();
    }
    return judgements;
}

}  // namespace cathedral
