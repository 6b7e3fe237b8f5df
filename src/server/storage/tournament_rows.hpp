// A tournament as rows of the tables `tournaments`, `entrants` and `pairings`.
#pragma once

#include "server/storage/sql.hpp"
#include "server/tournaments/tournament.hpp"

namespace cathedral::server {

Refused no_such_tournament();

// What brings the rows up to date, or nothing if they are. For a new tournament, `before` does not exist, and the work
// throws Refused if its organiser has too many.
Work tournament_update(const tournaments::Tournament& before, const tournaments::Tournament& after);

// With its games' results. If there is none, what it returns does not exist. Throws Refused if it can't be read.
tournaments::Tournament load_tournament(Sql& sql, const std::string& id);

// From a whole row of `tournaments`.
tournaments::Plan stored_plan(Sql& sql, const BoundStatement& row);

}  // namespace cathedral::server
