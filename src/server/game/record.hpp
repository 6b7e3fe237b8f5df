// What is stored of a game: its terms and its events. All else follows from those.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "rules/options.hpp"
#include "rules/pieces.hpp"

namespace cathedral::server {

// Moments are measured in the time for which the server has been able to take moves, over all its runs.
using Millis = std::chrono::milliseconds;

struct TimeControl {
    std::chrono::seconds each_round{};
    std::chrono::seconds increment{};
};

struct Terms {
    Rules rules;
    std::optional<TimeControl> clock;
    bool previews = true;
    bool listed = false;
};

enum class EventKind { seated, move, round, offer, declined, takeback, end, rematch };

// The database and the protocol both use these names.
inline constexpr auto event_kind_names =
    std::to_array<std::string_view>({"seated", "move", "round", "offer", "declined", "takeback", "end", "rematch"});
inline constexpr std::string_view takeback_offer = "takeback";
inline constexpr std::string_view rematch_offer = "rematch";

// The text of a takeback that gave the granter's time back. One stored without it gave none, and is replayed so.
inline constexpr std::string_view time_refunded = "refunded";

constexpr std::string_view name_of(EventKind kind) { return event_kind_names.at(static_cast<std::size_t>(kind)); }

struct Event {
    EventKind kind = EventKind::seated;
    Millis at{};
    std::optional<Colour> by;  // for `end`, the winner
    std::string text;          // the name, the move, what is offered, the reason for the end, or the rematch's id
    int turn = 0;
    int moves = 0;  // how many were taken back
    std::string secret_hash;
    int number = 0;
    std::optional<Millis> left;  // on the mover's clock after a move; like the number, it follows from the events
};

// `unplayed` lasts until both players have moved, even if the game ends first.
enum class Stage { unplayed, playing, over };

}  // namespace cathedral::server
