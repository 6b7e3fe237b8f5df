// A game on the server, as far as its messages have told.
#pragma once

#include <optional>
#include <string>

#include "gtp/clock.hpp"
#include "rules/match.hpp"
#include "tools/connect/connection.hpp"

namespace cathedral::connect {

// The clock of a game's terms or summary. Days for each move are no clock to think by.
std::optional<gtp::TimeControl> time_control_of(const Json& terms);

// Anything here may throw Json::exception, InputError or std::logic_error for a message that makes no sense.
class FollowedGame {
public:
    struct Offer {
        int number = 0;
        std::string what;  // `draw`, `takeback` or `rematch`
    };

    // From the reply to `open` or `join`, which must give a seat.
    explicit FollowedGame(const Json& reply);

    void hear(const Json& message);

    const Match& match() const { return match_; }

    bool is_over() const { return is_over_; }

    bool is_our_turn() const;

    int turn() const { return turn_; }

    // The opponent's, while it stands.
    const std::optional<Offer>& offer() const { return offer_; }

    bool has_rematch() const { return has_rematch_; }

    // The time to plan with, now. Empty without a clock.
    std::optional<gtp::milliseconds> time_left() const;

private:
    void apply(const Json& event);
    void set_clock(const Json& clocks);

    Colour seat_;
    Match match_;
    bool has_clock_;
    int seated_ = 0;
    int turn_ = 1;
    bool has_moved_ = false;
    bool is_over_ = false;
    bool has_rematch_ = false;
    std::optional<Offer> offer_;
    gtp::milliseconds left_{};
    std::optional<Time> falls_from_;
};

}  // namespace cathedral::connect
