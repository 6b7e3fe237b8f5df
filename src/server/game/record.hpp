// What is stored of a game: its terms, who holds its seats, and its events. All else follows from those.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "rules/options.hpp"
#include "rules/result.hpp"
#include "server/game/player.hpp"

namespace cathedral::server {

// Moments are measured in the time for which the server has been able to take moves, over all its runs.
using Millis = std::chrono::milliseconds;

struct TimeControl {
    std::chrono::seconds each_round{};
    std::chrono::seconds increment{};

    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

struct Terms {
    Rules rules;
    std::optional<TimeControl> clock;
    bool previews = true;
    bool listed = false;
    std::optional<int> days;  // for each move, in place of a clock
    bool rated = false;
    bool is_public = false;
    std::optional<std::string> tournament;        // its id
    std::optional<std::chrono::seconds> no_show;  // whoever takes this long over their first move forfeits
    std::optional<PlayerCard> opponent;           // the only one who may take the second seat
};

// A seat opens to its secret, and to its player.
struct Holder {
    std::string name;
    std::string secret_hash;  // empty for none
    std::optional<PlayerCard> player;

    static Holder of(const PlayerCard& player) { return {player.name, "", player}; }

    std::optional<PlayerKey> key() const { return player ? std::optional(player->key) : std::nullopt; }
};

enum class OfferKind { takeback, rematch, draw };

inline constexpr auto offer_kind_names = std::to_array<std::string_view>({"takeback", "rematch", "draw"});

constexpr std::string_view name_of(OfferKind kind) { return offer_kind_names.at(static_cast<std::size_t>(kind)); }

constexpr std::optional<OfferKind> offer_kind_named(std::string_view name) {
    for (std::size_t index = 0; index < offer_kind_names.size(); ++index)
        if (offer_kind_names[index] == name) return static_cast<OfferKind>(index);
    return std::nullopt;
}

namespace event {

// Who sits there is kept apart from the events, as a name can be changed or erased.
struct Seated {
    Colour by = dark;
};

struct Moved {
    Colour by = dark;
    int turn = 0;
    std::string move;
    std::optional<Millis> left;  // on the mover's clock afterwards; it follows from the events, and is not stored
};

struct RoundBegan {};

struct Offered {
    Colour by = dark;
    OfferKind what = OfferKind::takeback;
};

struct Declined {
    Colour by = dark;
};

struct TookBack {
    Colour by = dark;  // who asked
    int turn = 0;
    int moves = 0;
    bool refunded = true;  // whether the granter's time was given back, which the earliest servers didn't do
};

struct Ended {
    Ending ending = Ending::score;
    std::optional<Colour> winner;
};

struct Rematched {
    std::string next;  // the new game's id
};

struct TimeGiven {
    Colour by = dark;  // to the opponent
    std::chrono::seconds time{};
};

using Any = std::variant<Seated, Moved, RoundBegan, Offered, Declined, TookBack, Ended, Rematched, TimeGiven>;

}  // namespace event

// In the order of event::Any. The database and the protocol both use these names.
inline constexpr auto event_kind_names = std::to_array<std::string_view>(
    {"seated", "move", "round", "offer", "declined", "takeback", "end", "rematch", "time-given"});
static_assert(event_kind_names.size() == std::variant_size_v<event::Any>);

struct Event {
    event::Any body;
    Millis at{};
    int number = 0;

    std::string_view kind() const { return event_kind_names.at(body.index()); }

    // Null if it is of another kind.
    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&body);
    }

    std::optional<Colour> by() const {
        return std::visit(
            [](const auto& any) {
                std::optional<Colour> colour;
                if constexpr (requires { any.by; }) colour = any.by;
                return colour;
            },
            body);
    }
};

enum class Status { waiting, playing, over };

inline constexpr auto status_names = std::to_array<std::string_view>({"waiting", "playing", "over"});

constexpr std::string_view name_of(Status status) { return status_names.at(static_cast<std::size_t>(status)); }

// Whether a game is worth keeping. An unplayed one expires, even if it has ended.
enum class Stage { unplayed, playing, over };

}  // namespace cathedral::server
