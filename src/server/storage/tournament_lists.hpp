// What is read of tournaments without loading them. Each is read from an index.
#pragma once

#include "server/storage/sql.hpp"
#include "server/tournaments/tournament.hpp"

namespace cathedral::server {

struct TournamentPage {
    std::vector<std::pair<tournaments::Plan, tournaments::Progress>> tournaments;  // newest first
    std::optional<std::int64_t> next;                                              // `before`, for the next page
};

// The listed ones, or else those that the player organises or has entered.
TournamentPage tournaments_before(Sql& sql, std::int64_t before, std::optional<PlayerKey> player);

// These two give ids.
std::vector<std::string> tournaments_in_play(Sql& sql);
std::vector<std::string> unfinished_tournaments_of(Sql& sql, PlayerKey player);

struct RoundRecords {
    int round = 0;
    std::string sgf;  // of its finished games, by board
};

// The next round that has any; after the last, the text is empty. Throws Refused if there is no such tournament.
RoundRecords records_after_round(Sql& sql, const std::string& id, int round);

}  // namespace cathedral::server
