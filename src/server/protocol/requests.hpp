// What clients send. docs/reference/protocol.md describes it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "server/game/record.hpp"
#include "server/game/refused.hpp"

namespace cathedral::server {

inline constexpr int protocol_version = 1;

inline constexpr auto phrases = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"hello", "Hello!"},
    {"good-luck", "Good luck!"},
    {"nice-move", "Nice move!"},
    {"oops", "Oops!"},
    {"back-soon", "Back soon."},
    {"thanks", "Thanks!"},
    {"good-game", "Good game!"},
    {"must-go", "I have to go."},
});

// A seat's secret is hashed as it is read, so nothing else ever holds one.
namespace request {

// Who asks for a seat: the connection's player, or else a guest.
struct Sitter {
    bool as_player = false;
    std::string secret_hash;
    std::string name;
};

struct Create {
    std::string game;
    Sitter sitter;
    Terms terms;
    std::optional<Colour> colour;
    std::optional<std::string> opponent;  // a player's id
};

struct Open {
    std::string game;
    std::string secret_hash;  // empty for none
    int after = 0;
};

struct Join {
    std::string game;
    Sitter sitter;
};

struct Claim {
    std::string game;
    std::string secret_hash;
};

struct Decline {
    std::string game;
};

struct Look {
    std::vector<std::string> games;
};

struct Play {
    int turn = 0;
    std::string move;
};

struct Offer {
    OfferKind what = OfferKind::takeback;
};

struct Answer {
    int offer = 0;
    bool accept = false;
};

struct Say {
    std::string phrase;
};

struct Lobby {};

struct Ping {};

struct Resign {};

struct Cancel {};

struct GiveTime {};

// One that is not about a game, for whichever service knows its type.
struct Other {
    std::string type;
    std::shared_ptr<const nlohmann::json> object;
};

using Any = std::variant<Refused, Create, Open, Join, Claim, Decline, Look, Play, Offer, Answer, Say, Lobby, Ping,
                         Resign, Cancel, GiveTime, Other>;

}  // namespace request

using Ref = std::optional<std::int64_t>;

struct Request {
    Ref ref;
    request::Any body;  // for one that can't be read, the reason
};

Request parse_request(std::string_view text, int max_nesting);

}  // namespace cathedral::server
