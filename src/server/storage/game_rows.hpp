// A game as rows of the tables `games`, `seats` and `events`.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/game/game.hpp"
#include "server/storage/sql.hpp"

namespace cathedral::server {

// What must be written to bring a stored game up to date.
struct GameUpdate {
    struct Row {
        Terms terms;
        Stage stage = Stage::unplayed;
        Status status = Status::waiting;
        std::optional<Result> result;
        std::optional<Millis> deadline;
    };

    std::string id;
    std::optional<Row> row;  // most moves leave it as it is
    std::vector<std::pair<Colour, Holder>> seats;
    std::vector<Event> events;

    bool is_empty() const { return seats.empty() && events.empty(); }
};

// For a new game, `before` has no events.
GameUpdate update_between(const Game& before, const Game& after);

// Throws Refused if it would seat a player who is barred or deleted.
void put_game(Sql& sql, const GameUpdate& update, std::int64_t unix_time);

// Throws Refused if SQLite fails or the game is damaged.
std::optional<Game> load_game(Sql& sql, const std::string& id);
bool is_damaged_game(const Refused& refused);
// Empty for a damaged game too.
std::optional<Game> load_undamaged_game(Sql& sql, const std::string& id);

// From a whole row of `games`.
Terms stored_terms(Sql& sql, const BoundStatement& row);

}  // namespace cathedral::server
