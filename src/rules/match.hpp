#pragma once

#include <optional>
#include <vector>

#include "rules/result.hpp"
#include "rules/round.hpp"

namespace cathedral {

// No match gives a larger one.
inline constexpr int max_lead = squares_per_player * max_rounds + max_bonus;

// Who builds first, if the position is the start of a round.
std::optional<Colour> first_mover_at(const Position& position);

// Rounds in which the first move alternates. The lower total wins.
class Match {
public:
    explicit Match(const Rules& rules = {}, Colour first_mover = dark);

    // Its first round goes on from that position.
    explicit Match(const Position& start);

    const Rules& rules() const { return rules_; }

    // Those begun so far; the last is the current one.
    const std::vector<Round>& rounds() const { return rounds_; }

    const Round& round() const { return rounds_.back(); }

    const Position& position() const { return round().position(); }

    Colour first_mover(std::size_t round_index) const {
        return round_index % 2 == 0 ? first_mover_ : opponent(first_mover_);
    }

    bool in_last_round() const { return rounds_.size() == rules_.rounds; }

    bool is_over() const { return early_result_.has_value() || (in_last_round() && position().is_over()); }

    // Whether a round has ended and start_next_round may be called.
    bool between_rounds() const { return !is_over() && position().is_over(); }

    // Points from the rounds that have ended, less that player's bonus.
    int total(Colour colour) const;

    // In the last round, how many points that player is ahead from the earlier ones and any bonus.
    std::optional<int> lead_into_last_round(Colour colour) const;

    // Empty until the match is over.
    std::optional<Result> result() const;

    // The result, if it doesn't follow from the moves.
    const std::optional<Result>& early_result() const { return early_result_; }

    // Empty for a draw, and until the match is over.
    std::optional<Colour> winner() const;

    // These throw std::logic_error, and change nothing, when the match or the turn doesn't allow them.
    void play(const Turn& turn);
    void start_next_round();
    void end_early(const Result& result);

    void resign(Colour colour) { end_early(Result::lost_by(colour, Ending::resigned)); }

    // Takes back an early end, or else the last turn, which may lie in the round before. False if there is none.
    bool undo();

private:
    Rules rules_;
    Colour first_mover_;
    std::vector<Round> rounds_;
    std::optional<Result> early_result_;
};

}  // namespace cathedral
