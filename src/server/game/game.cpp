#include "server/game/game.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "notation/moves.hpp"

namespace cathedral::server {

namespace {

// Time to look at the last round's board and score.
constexpr Millis pause_between_rounds = std::chrono::seconds(20);

}  // namespace

Game::Game(std::string id, const Terms& terms) : id_(std::move(id)), terms_(terms), match_(terms.rules) {
    if (terms.clock) clocks_.emplace(*terms.clock);
}

std::optional<Colour> Game::seat_of(std::string_view secret_hash) const {
    for (const Colour colour : both_colours)
        if (seats_[colour] && seats_[colour]->secret_hash == secret_hash) return colour;
    return std::nullopt;
}

bool Game::is_start_overdue(Millis now, Millis min_wait) const {
    return awaits_start() && now - turn_began_ >= std::max<Millis>(terms_.clock.value().each_round, min_wait);
}

void Game::apply(Event event) {
    offer_.reset();
    change_state(event);
    event.number = static_cast<int>(events_.size()) + 1;
    if (event.kind == EventKind::move && clocks_) event.left = clocks_->left(event.by.value(), event.at);
    events_.push_back(std::move(event));
}

void Game::change_state(const Event& event) {
    switch (event.kind) {
        case EventKind::seated:
            if (seats_[event.by.value()]) throw std::runtime_error("a seat is taken twice");
            seats_[event.by.value()] = Seat{event.text, event.secret_hash};
            return begin_turn(event.at);
        case EventKind::move:
            match_.play(parse_turn(match_.position(), event.text));
            seats_[event.by.value()].value().has_moved = true;
            ++turn_;
            if (clocks_) clocks_->count_move(event.at);
            return begin_turn(event.at);
        case EventKind::round:
            match_.start_next_round();
            if (terms_.clock) clocks_.emplace(*terms_.clock);
            paused_until_ = event.at + pause_between_rounds;
            return begin_turn(event.at);
        case EventKind::offer: {
            Seat& asker = seats_[event.by.value()].value();
            ++(event.text == takeback_offer ? asker.takeback_offers : asker.rematch_offers);
            if (event.text == takeback_offer) asker.asked_takeback_at_turn = turn_;
            offer_ = events_.size();
            return;
        }
        case EventKind::takeback:
            for (int undone = 0; undone < event.moves && match_.undo();) ++undone;
            ++turn_;
            if (clocks_)
                clocks_->take_back(
                    event.moves, event.at,
                    event.text == time_refunded ? std::optional(opponent(event.by.value())) : std::nullopt);
            return begin_turn(event.at);
        case EventKind::end:
            if (const Result result{ending_named(event.text).value(), event.by}; result.is_early())
                match_.end_early(result);
            if (clocks_) clocks_->stop(event.at);
            return;
        case EventKind::declined:
        case EventKind::rematch:
            return;
    }
}

// Until both have moved, one of them may not even know that the game has begun.
void Game::begin_turn(Millis now) {
    turn_began_ = now;
    if (const auto mover = to_move(); mover && clocks_ && both_have_moved())
        clocks_->start(*mover, std::max(now, paused_until_));
}

}  // namespace cathedral::server
