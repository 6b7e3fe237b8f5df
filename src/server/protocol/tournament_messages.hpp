// The shapes of docs/reference/protocol-tournaments.md.
#pragma once

#include "server/protocol/fields.hpp"
#include "server/protocol/json.hpp"
#include "server/tournaments/tournament.hpp"

namespace cathedral::server {

// From `tournament-create`. The same organiser and secret give the same id.
tournaments::Plan plan_in(const Fields& fields, const PlayerCard& organiser, std::int64_t unix_time);

Json head_of(const tournaments::Plan& plan, const tournaments::Progress& progress);
Json state_of(const tournaments::Tournament& tournament, std::optional<Millis> next_round_in);
Json json_of(const tournaments::Tournament& tournament, const tournaments::Pairings& pairings);

std::string standings_csv(const tournaments::Tournament& tournament);

}  // namespace cathedral::server
