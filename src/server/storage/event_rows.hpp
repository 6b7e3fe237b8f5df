// An event as a row of the table `events`.
#pragma once

#include "server/game/record.hpp"
#include "server/storage/sql.hpp"

namespace cathedral::server {

void insert_event(Sql& sql, std::int64_t game_key, const Event& event);

// Throws std::exception if the row makes no sense.
Event event_in(const BoundStatement& row);

}  // namespace cathedral::server
