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
    reset_clocks();
}

std::optional<Colour> Game::seat_of(std::string_view secret_hash) const {
    if (secret_hash.empty()) return std::nullopt;
    for (const Colour colour : both_colours)
        if (seats_[colour] && seats_[colour]->holder.secret_hash == secret_hash) return colour;
    return std::nullopt;
}

std::optional<Colour> Game::seat_of(PlayerKey player) const {
    for (const Colour colour : both_colours)
        if (seats_[colour] && seats_[colour]->holder.key() == player) return colour;
    return std::nullopt;
}

std::optional<Millis> Game::start_deadline(Millis min_wait) const {
    if (!awaits_start()) return std::nullopt;
    if (terms_.days) return turn_began_ + std::chrono::days(*terms_.days);
    if (terms_.no_show) return turn_began_ + *terms_.no_show;
    return turn_began_ + std::max<Millis>(terms_.clock.value().each_round, min_wait);
}

std::optional<Millis> Game::deadline() const {
    if (!terms_.days) return std::nullopt;
    return awaits_start() ? start_deadline({}) : clocks_.value().deadline();
}

// A player's result stands in a profile, a rating or a tournament, however soon it came.
Stage Game::stage() const {
    if (both_have_moved()) return is_over() ? Stage::over : Stage::playing;
    const bool has_result = is_over() && match_.result().value().ending != Ending::cancelled;
    return has_result && (terms_.tournament || player(dark) || player(light)) ? Stage::over : Stage::unplayed;
}

std::optional<Colour> Game::offerer_of(OfferKind what) const {
    return offer_ && offer()->as<event::Offered>()->what == what ? offer()->by() : std::nullopt;
}

// People offer a draw and then move, as in chess.
bool Game::leaves_offer_open(const Event& event) const {
    if (const auto* moved = event.as<event::Moved>()) return offerer_of(OfferKind::draw) == moved->by;
    return event.as<event::TimeGiven>() != nullptr;
}

void Game::apply(Event event) {
    if (!leaves_offer_open(event)) offer_.reset();
    std::visit([this, at = event.at](auto& body) { this->take(body, at); }, event.body);
    event.number = static_cast<int>(events_.size()) + 1;
    events_.push_back(std::move(event));
}

void Game::take(const event::Seated& seated, Millis at) {
    if (seats_[seated.by]) throw std::runtime_error("a seat is taken twice");
    seats_[seated.by] = Seat{};
    begin_turn(at);
}

void Game::take(event::Moved& moved, Millis at) {
    match_.play(parse_turn(match_.position(), moved.move));
    seats_[moved.by].value().has_moved = true;
    ++turn_;
    if (clocks_) {
        clocks_->count_move(at);
        moved.left = clocks_->left(moved.by, at);
    }
    begin_turn(at);
}

void Game::take(const event::RoundBegan& /*began*/, Millis at) {
    match_.start_next_round();
    reset_clocks();
    paused_until_ = at + pause_between_rounds;
    begin_turn(at);
}

void Game::take(const event::Offered& offered, Millis /*at*/) {
    Seat::Offers& offers = seats_[offered.by].value().offers.at(static_cast<std::size_t>(offered.what));
    offers = {offers.count + 1, turn_};
    offer_ = events_.size();
}

void Game::take(const event::TookBack& took_back, Millis at) {
    for (int undone = 0; undone < took_back.moves && match_.undo();) ++undone;
    ++turn_;
    if (clocks_)
        clocks_->take_back(took_back.moves, at,
                           took_back.refunded ? std::optional(opponent(took_back.by)) : std::nullopt);
    begin_turn(at);
}

void Game::take(const event::Ended& ended, Millis at) {
    if (const Result result{ended.ending, ended.winner}; result.is_early()) match_.end_early(result);
    if (clocks_) clocks_->stop(at);
}

void Game::take(const event::TimeGiven& given, Millis /*at*/) {
    ++seats_[given.by].value().gifts_of_time;
    clocks_.value().give(opponent(given.by), given.time);
}

void Game::reset_clocks() {
    if (terms_.clock) clocks_.emplace(*terms_.clock);
    if (terms_.days) clocks_ = Clocks::for_each_move(std::chrono::days(*terms_.days));
}

// Until both have moved, one of them may not even know that the game has begun.
void Game::begin_turn(Millis now) {
    turn_began_ = now;
    if (const auto mover = to_move(); mover && clocks_ && both_have_moved())
        clocks_->start(*mover, std::max(now, paused_until_));
}

}  // namespace cathedral::server
