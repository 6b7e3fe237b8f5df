#include "rules/match.hpp"

#include <cassert>
#include <stdexcept>

namespace cathedral {

std::optional<Colour> first_mover_at(const Position& position) {
    for (const Colour colour : both_colours)
        if (position == Position(position.rules(), colour)) return colour;
    return std::nullopt;
}

Match::Match(const Rules& rules, Colour first_mover)
    : rules_(rules), first_mover_(first_mover), rounds_{Round(Position(rules, first_mover))} {}

Match::Match(const Position& start)
    : rules_(start.rules()), first_mover_(first_mover_at(start).value_or(start.mover())), rounds_{Round(start)} {}

int Match::total(Colour colour) const {
    int points = -rules_.bonus.of(colour);
    for (const Round& played : rounds_)
        if (played.position().is_over()) points += played.position().score(colour);
    return points;
}

std::optional<int> Match::lead_into_last_round(Colour colour) const {
    if (!in_last_round()) return std::nullopt;
    int lead = rules_.bonus.net_for(colour);
    for (std::size_t index = 0; index + 1 < rounds_.size(); ++index) lead += rounds_[index].position().margin(colour);
    return lead;
}

std::optional<Result> Match::result() const {
    if (early_result_ || !is_over()) return early_result_;
    return Result::by_score(total(light) - total(dark));
}

std::optional<Colour> Match::winner() const { return result().value_or(Result()).winner; }

void Match::play(const Turn& turn) {
    if (is_over()) throw std::logic_error("the match is over");
    rounds_.back().play(turn);
}

void Match::start_next_round() {
    if (!between_rounds()) throw std::logic_error("no round is waiting to start");
    rounds_.emplace_back(Position(rules_, first_mover(rounds_.size())));
}

void Match::end_early(const Result& result) {
    assert(result.is_early() && result.winner.has_value() == is_a_loss(result.ending));
    if (is_over()) throw std::logic_error("the match is over");
    early_result_ = result;
}

bool Match::undo() {
    if (early_result_) {
        early_result_.reset();
        return true;
    }
    if (round().turns().empty() && rounds_.size() > 1) rounds_.pop_back();
    return rounds_.back().undo();
}

}  // namespace cathedral
