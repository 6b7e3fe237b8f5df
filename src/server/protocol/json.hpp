// The shapes that many messages share. docs/reference/protocol.md describes them.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "server/protocol/messages.hpp"

namespace cathedral::server {

using Json = nlohmann::ordered_json;

std::string text_of(const Json& value);

// A whole reply, with these fields.
std::string ok_with(const Ref& ref, const Json& fields);

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json colour_of(std::optional<Colour> colour);
Json json_of(const Problem& problem);
Json json_of(const PlayerCard& player);
Json json_of(const std::optional<PlayerCard>& player);
Json json_of(const std::optional<TimeControl>& clock);
Json json_of(const std::optional<RatingChanges>& changes);

// The part of the terms that a list of games has too.
Json listed_terms_of(const std::string& id, const Terms& terms);
Json terms_of(const Game& game);
Json summary_of(const Game& game);
Json clocks_of(const Game& game, Moment moment);

// Enough to draw the game as it stands.
Json board_of(const Game& game, Moment moment);

}  // namespace cathedral::server
