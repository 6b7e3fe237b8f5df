#include "cli/play/game.hpp"

#include <utility>

#include "engine/levels.hpp"

namespace cathedral::cli {

namespace {

// Sound advice in about a second, whatever the opponent's level.
constexpr int hint_level = highest_level - 1;

}  // namespace

Opponent opponent_at_level(Colour colour, int level) {
    return {colour, "level " + std::to_string(level), level_request(level)};
}

Game::Game(const Match& match, std::optional<Opponent> computer, const EngineOptions& options)
    : match_(match), computer_(std::move(computer)), engine_(options), news_(tell_round_start(match)) {
    report(tell_result(match));
}

Lines Game::take_news() { return std::exchange(news_, {}); }

void Game::let_computer_move() {
    const std::optional<Turn> guided = guide_ ? guide_(position()) : std::nullopt;
    apply(guided ? *guided : engine_.choose(position(), with_lead(computer_.value().effort)));
}

void Game::start_next_round() {
    match_.start_next_round();
    report(tell_round_start(match_));
}

void Game::play(const Turn& turn) {
    earlier_.push_back(match_);
    apply(turn);
}

void Game::resign() {
    earlier_.push_back(match_);
    match_.resign(computer_ ? opponent(computer_->colour) : position().mover());
    report(tell_result(match_));
}

void Game::build_out() {
    earlier_.push_back(match_);
    while (!position().is_over()) match_.play(engine_.choose(position(), with_lead(level_request(highest_level))));
    report({"Both players build out their territory."});
    report(tell_result(match_));
}

void Game::rematch() {
    earlier_.clear();
    match_ = Match(match_.rules(), opponent(match_.first_mover(0)));
    report(tell_round_start(match_));
}

bool Game::undo() {
    if (earlier_.empty()) return false;
    match_ = std::move(earlier_.back());
    earlier_.pop_back();
    report({"Taken back."});
    return true;
}

void Game::set_level(int level) { computer_ = opponent_at_level(computer_.value().colour, level); }

Candidate Game::hint() const {
    return Engine().analyze(position(), with_lead(level_request(hint_level))).candidates.at(0);
}

Request Game::with_lead(Request request) const {
    request.lead = match_.lead_into_last_round(position().mover());
    return request;
}

void Game::apply(const Turn& turn) {
    report(tell_turn(position(), turn));
    match_.play(turn);
    report(tell_result(match_));
}

void Game::report(const Lines& lines) { news_.insert(news_.end(), lines.begin(), lines.end()); }

}  // namespace cathedral::cli
