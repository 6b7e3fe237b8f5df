#include "tools/connect/followed_game.hpp"

#include <algorithm>

#include "notation/moves.hpp"

namespace cathedral::connect {

namespace {

using gtp::milliseconds;

// For the last move's way here, and this one's way back.
constexpr milliseconds network_allowance{300};

// No clock runs for a first move, but one that is slow counts as not showing up, however long the clock is.
constexpr milliseconds time_to_plan_first_move = std::chrono::seconds(30);

}  // namespace

std::optional<gtp::TimeControl> time_control_of(const Json& terms) {
    const Json& clock = terms.at("clock");
    if (clock.is_null()) return std::nullopt;
    return gtp::TimeControl{.main = std::chrono::seconds(clock.at("seconds").get<int>()),
                            .increment = std::chrono::seconds(clock.at("increment").get<int>())};
}

FollowedGame::FollowedGame(const Json& reply)
    : seat_(parse_colour(reply.at("seat").get<std::string>())),
      match_(parse_rules(reply.at("game").at("rules").get<std::string>())),
      has_clock_(time_control_of(reply.at("game")).has_value()) {
    for (const Json& event : reply.at("events")) apply(event);
    set_clock(reply.at("clocks"));
}

void FollowedGame::hear(const Json& message) {
    const std::string type = message.at("type");
    if (type == "event") apply(message.at("event"));
    if (type == "event" || type == "clocks") set_clock(message.at("clocks"));
    if (type == "expired") is_over_ = true;
}

bool FollowedGame::is_our_turn() const { return seated_ == 2 && !is_over_ && match_.position().to_move() == seat_; }

std::optional<milliseconds> FollowedGame::time_left() const {
    if (!has_clock_) return std::nullopt;
    milliseconds left = left_;
    if (falls_from_ && now() > *falls_from_) left -= std::chrono::ceil<milliseconds>(now() - *falls_from_);
    left = std::max({left - network_allowance, left / 2, milliseconds(1)});
    return has_moved_ ? left : std::min(left, time_to_plan_first_move);
}

void FollowedGame::apply(const Json& event) {
    const std::string kind = event.at("kind");
    const bool is_ours = event.contains("by") && event["by"] == std::string(name_of(seat_));
    const bool outlasts_move = offer_ && offer_->what == "draw" && kind == "move" && !is_ours;
    if (kind != "time-given" && !outlasts_move) offer_.reset();
    if (kind == "seated") {
        ++seated_;
    } else if (kind == "move") {
        match_.play(parse_turn(match_.position(), event.at("move").get<std::string>()));
        has_moved_ = has_moved_ || is_ours;
        ++turn_;
    } else if (kind == "round") {
        match_.start_next_round();
    } else if (kind == "takeback") {
        for (int moves = event.at("moves"); moves > 0 && match_.undo();) --moves;
        ++turn_;
    } else if (kind == "offer" || kind == "draw-offer") {
        if (!is_ours) offer_ = Offer{event.at("number"), event.value("what", "draw")};
    } else if (kind == "end") {
        is_over_ = true;
    } else if (kind == "rematch") {
        has_rematch_ = true;
    }
}

void FollowedGame::set_clock(const Json& clocks) {
    if (clocks.is_null()) return;
    const std::string seat(name_of(seat_));
    left_ = milliseconds(clocks.at(seat).get<std::int64_t>());
    falls_from_.reset();
    if (clocks.at("running") == seat) falls_from_ = now() + milliseconds(clocks.at("delay").get<int>());
}

}  // namespace cathedral::connect
