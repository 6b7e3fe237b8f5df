// A stored game as a record, which other programs can read.
#pragma once

#include "records/record.hpp"
#include "server/storage/sql.hpp"

namespace cathedral::server {

// With its names, date, clocks, ratings, id and tournament. Throws Refused if the game is missing or damaged.
Record stored_record(Sql& sql, std::int64_t game_key);

}  // namespace cathedral::server
