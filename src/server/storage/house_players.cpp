#include "server/storage/house_players.hpp"

#include "engine/levels.hpp"
#include "server/storage/player_store.hpp"

namespace cathedral::server {

namespace {

// Closest together where most people are.
constexpr auto house_levels = std::to_array({1, 2, 3, 5, 8});

// A person may have had the level's name first.
std::string free_house_name(Sql& sql, int level) {
    const std::string plain(level_name(level));
    std::string name = plain;
    for (int number = 2; player_named(sql, name); ++number) name = plain + " " + std::to_string(number);
    return name;
}

}  // namespace

std::map<PlayerKey, int> house_players(Sql& sql) {
    std::map<PlayerKey, int> levels;
    for (auto row = sql.query("SELECT key, house FROM players WHERE house > 0"); row.next_row();)
        levels.emplace(row["key"].getInt64(), row["house"].getInt());
    return levels;
}

void add_house_players(Sql& sql) {
    for (const int level : house_levels) {
        if (sql.number("SELECT key FROM players WHERE house > 0 AND house = ?", level)) continue;
        const PlayerKey key = add_player(sql, free_house_name(sql, level), true);
        sql.run("UPDATE players SET house = ?, rating = ? WHERE key = ?", level, level_rating(level), key);
    }
}

}  // namespace cathedral::server
