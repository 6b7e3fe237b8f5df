#pragma once

#include <string>
#include <vector>

#include "rules/match.hpp"
#include "server/game/clocks.hpp"
#include "server/game/record.hpp"

namespace cathedral::server {

struct Seat {
    std::string name;
    std::string secret_hash;
    bool has_moved = false;
    int takeback_offers = 0;
    int rematch_offers = 0;
    int asked_takeback_at_turn = 0;
};

// The state that a game's events add up to. referee.hpp decides which events may be added.
class Game {
public:
    Game() = default;
    Game(std::string id, const Terms& terms);

    // Numbers the event. Throws, and may leave the game half changed, if the event can't follow the others.
    void apply(Event event);

    const std::string& id() const { return id_; }

    const Terms& terms() const { return terms_; }

    const std::vector<Event>& events() const { return events_; }

    const Match& match() const { return match_; }

    const std::optional<Clocks>& clocks() const { return clocks_; }

    const std::optional<Seat>& seat(Colour colour) const { return seats_[colour]; }

    std::optional<Colour> seat_of(std::string_view secret_hash) const;

    bool exists() const { return !events_.empty(); }

    bool is_full() const { return seats_[dark] && seats_[light]; }

    bool is_over() const { return match_.is_over(); }

    bool is_waiting() const { return exists() && !is_full() && !is_over(); }

    bool both_have_moved() const { return is_full() && seats_[dark]->has_moved && seats_[light]->has_moved; }

    bool is_on_the_clock() const { return clocks_ && clocks_->running(); }

    // It has a clock and two players, but the clock has not started.
    bool awaits_start() const { return clocks_ && is_full() && !is_over() && !both_have_moved(); }

    // Whether a first move has been awaited for the time of a whole round, and for `min_wait`.
    bool is_start_overdue(Millis now, Millis min_wait) const;

    Stage stage() const { return !both_have_moved() ? Stage::unplayed : is_over() ? Stage::over : Stage::playing; }

    std::optional<Colour> to_move() const {
        return is_full() && !is_over() ? match_.position().to_move() : std::nullopt;
    }

    // The number that the next move or takeback takes.
    int turn() const { return turn_; }

    // The event of the offer that awaits an answer, or null.
    const Event* offer() const { return offer_ ? &events_[*offer_] : nullptr; }

    bool has_rematch() const { return exists() && events_.back().kind == EventKind::rematch; }

private:
    void change_state(const Event& event);
    void begin_turn(Millis now);

    std::string id_;
    Terms terms_;
    std::vector<Event> events_;
    Match match_;
    std::optional<Clocks> clocks_;
    std::array<std::optional<Seat>, 2> seats_;
    Millis paused_until_{};
    Millis turn_began_{};
    int turn_ = 1;
    std::optional<std::size_t> offer_;
};

}  // namespace cathedral::server
