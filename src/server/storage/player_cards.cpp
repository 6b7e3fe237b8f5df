#include "server/storage/player_cards.hpp"

#include <cmath>

namespace cathedral::server {

std::optional<PlayerCard> card_of(Sql& sql, PlayerKey key) {
    BoundStatement row = sql.query("SELECT id, name, rating, deviation, bot, house FROM players WHERE key = ?", key);
    if (!row.next_row()) return std::nullopt;
    return PlayerCard{.key = key,
                      .id = row["id"].getString(),
                      .name = row["name"].getString(),
                      .rating = static_cast<int>(std::lround(row["rating"].getDouble())),
                      .provisional = row["deviation"].getDouble() > 110,
                      .bot = row["bot"].getInt() != 0,
                      .house = row["house"].getInt() != 0};
}

std::optional<PlayerCard> find_player(Sql& sql, const std::string& id) {
    const auto key = sql.number("SELECT key FROM players WHERE id = ? AND NOT barred", id);
    return key ? card_of(sql, *key) : std::nullopt;
}

}  // namespace cathedral::server
