#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "server/game/game.hpp"

namespace cathedral::server {

inline constexpr int max_offers = 50;  // of each kind
inline constexpr int max_gifts_of_time = 20;
inline constexpr std::chrono::seconds gift_of_time(15);

// Judges what the players ask for at one moment, and adds the events to a game. Each method throws Refused when the
// answer is no, and adds nothing for a request that was already granted.
class Referee {
public:
    Referee(Game& game, Millis now) : game_(game), now_(now) {}

    // With no colour given, takes the seat that is free.
    void seat(const Holder& holder, std::optional<Colour> colour = {});

    // The seat of that secret becomes the player's too.
    void claim(std::string_view secret_hash, const PlayerCard& player);

    // The invited player cancels the game.
    void decline(PlayerKey player);

    // Returns the number of the move's event.
    int move(Colour by, int turn, std::string_view text);

    void offer(Colour by, OfferKind what);
    void answer(Colour by, int offer_number, bool accept);
    void resign(Colour by);
    void cancel();
    void give_time(Colour by);

    // Ends the game for a player who is leaving the server: cancels it if that is allowed, and else resigns.
    void abandon(PlayerKey player);

    // Ends the match if a clock has run out.
    void check_time();

    // Ends a timed game whose start is overdue. A no-show's opponent wins, but only if they have moved or have `come`.
    void check_start(Millis min_wait, std::array<bool, 2> come = {});

    // The new game, once a rematch is agreed.
    const std::optional<Game>& rematch() const { return rematch_; }

private:
    void add(event::Any body);
    void end(const Result& result);
    void require_play() const;
    void require_no_tournament() const;
    void require_offer_possible(Colour by, OfferKind what) const;
    void grant(OfferKind what, Colour asker);
    int moves_to_take_back(Colour asker) const;
    void start_rematch();

    Game& game_;
    Millis now_;
    std::optional<Game> rematch_;
};

}  // namespace cathedral::server
