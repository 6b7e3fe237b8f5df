#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/game/game.hpp"

namespace cathedral::server {

inline constexpr int max_offers = 50;  // of each kind

// Judges what the players ask for at one moment, and adds the events to a game. Each method throws Refused when the
// answer is no, and adds nothing for a request that was already granted.
class Referee {
public:
    Referee(Game& game, Millis now) : game_(game), now_(now) {}

    // With no colour given, takes the seat that is free.
    void seat(const std::string& secret_hash, const std::string& name, std::optional<Colour> colour = {});

    // Returns the number of the move's event.
    int move(Colour by, int turn, std::string_view text);

    void offer(Colour by, std::string_view what);
    void answer(Colour by, int offer_number, bool accept);
    void resign(Colour by);
    void cancel();

    // Ends the match if a clock has run out.
    void check_time();

    // Cancels a timed game whose start is overdue.
    void check_start(Millis min_wait);

    // The new game, once a rematch is agreed.
    const std::optional<Game>& rematch() const { return rematch_; }

private:
    void add(Event event);
    void end(const Result& result);
    void require_play() const;
    void require_rematch_possible() const;
    int moves_to_take_back(Colour asker) const;
    void start_rematch();

    Game& game_;
    Millis now_;
    std::optional<Game> rematch_;
};

}  // namespace cathedral::server
