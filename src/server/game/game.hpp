#pragma once

#include <string>
#include <vector>

#include "rules/match.hpp"
#include "server/game/clocks.hpp"
#include "server/game/record.hpp"

namespace cathedral::server {

struct Seat {
    struct Offers {
        int count = 0;
        int last_turn = 0;
    };

    Holder holder;
    bool has_moved = false;
    std::array<Offers, offer_kind_names.size()> offers{};
    int gifts_of_time = 0;
};

using RatingChanges = std::array<RatingChange, 2>;  // by colour

// The state that a game's events add up to. referee.hpp decides which events may be added.
class Game {
public:
    Game() = default;
    Game(std::string id, const Terms& terms);

    // Numbers the event. Throws, and may leave the game half changed, if the event can't follow the others.
    void apply(Event event);

    // The seat must have been taken.
    void set_holder(Colour colour, Holder holder) { seats_[colour].value().holder = std::move(holder); }

    void set_rating_changes(const std::optional<RatingChanges>& changes) { rating_changes_ = changes; }

    const std::optional<RatingChanges>& rating_changes() const { return rating_changes_; }

    const std::string& id() const { return id_; }

    const Terms& terms() const { return terms_; }

    const std::vector<Event>& events() const { return events_; }

    const Match& match() const { return match_; }

    const std::optional<Clocks>& clocks() const { return clocks_; }

    const std::optional<Seat>& seat(Colour colour) const { return seats_[colour]; }

    // Empty for a free seat, and for a guest's.
    std::optional<PlayerCard> player(Colour colour) const {
        return seats_[colour] ? seats_[colour]->holder.player : std::nullopt;
    }

    // An empty hash holds no seat.
    std::optional<Colour> seat_of(std::string_view secret_hash) const;
    std::optional<Colour> seat_of(PlayerKey player) const;

    // Whether that player has a seat, or is awaited in the free one.
    bool concerns(PlayerKey player) const {
        return seat_of(player) || (terms_.opponent && terms_.opponent->key == player);
    }

    bool exists() const { return !events_.empty(); }

    bool is_full() const { return seats_[dark] && seats_[light]; }

    bool is_over() const { return match_.is_over(); }

    bool is_waiting() const { return exists() && !is_full() && !is_over(); }

    Status status() const { return is_over() ? Status::over : is_full() ? Status::playing : Status::waiting; }

    bool both_have_moved() const { return is_full() && seats_[dark]->has_moved && seats_[light]->has_moved; }

    bool is_on_the_clock() const { return clocks_ && clocks_->running(); }

    // It has a clock or days, and two players, but the clock has not started.
    bool awaits_start() const { return clocks_ && is_full() && !is_over() && !both_have_moved(); }

    // When the first move that is awaited will be late. With a clock, it may take a whole round's time, and `min_wait`.
    std::optional<Millis> start_deadline(Millis min_wait) const;

    bool is_start_overdue(Millis now, Millis min_wait) const {
        return now >= start_deadline(min_wait).value_or(Millis::max());
    }

    // When a correspondence game will end, unless somebody moves.
    std::optional<Millis> deadline() const;

    Stage stage() const;

    std::optional<Colour> to_move() const {
        return is_full() && !is_over() ? match_.position().to_move() : std::nullopt;
    }

    // The number that the next move or takeback takes.
    int turn() const { return turn_; }

    // The event of the offer that awaits an answer, or null.
    const Event* offer() const { return offer_ ? &events_[*offer_] : nullptr; }

    // Who has that on offer, if anyone.
    std::optional<Colour> offerer_of(OfferKind what) const;

    // Null until one has begun.
    const event::Rematched* rematch() const { return exists() ? events_.back().as<event::Rematched>() : nullptr; }

private:
    void take(const event::Seated& seated, Millis at);
    void take(event::Moved& moved, Millis at);
    void take(const event::RoundBegan& began, Millis at);
    void take(const event::Offered& offered, Millis at);
    void take(const event::TookBack& took_back, Millis at);
    void take(const event::Ended& ended, Millis at);
    void take(const event::TimeGiven& given, Millis at);

    static void take(const event::Declined& /*declined*/, Millis /*at*/) {}

    static void take(const event::Rematched& /*rematched*/, Millis /*at*/) {}

    bool leaves_offer_open(const Event& event) const;
    void reset_clocks();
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
    std::optional<RatingChanges> rating_changes_;
};

}  // namespace cathedral::server
