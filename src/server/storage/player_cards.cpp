#include "server/storage/player_cards.hpp"

#include "server/ratings/glicko.hpp"

namespace cathedral::server {

namespace {

std::optional<PlayerCard> first_card(BoundStatement&& rows) {
    return rows.next_row() ? std::optional(card_in(rows)) : std::nullopt;
}

}  // namespace

PlayerCard card_in(const BoundStatement& row) {
    return {.key = row["key"].getInt64(),
            .id = row["id"].getString(),
            .name = row["name"].getString(),
            .rating = shown_rating(row["rating"].getDouble()),
            .provisional = is_provisional(row["deviation"].getDouble()),
            .bot = row["bot"].getInt() != 0,
            .house = row["house"].getInt() != 0};
}

std::optional<PlayerCard> card_of(Sql& sql, PlayerKey key) {
    return first_card(sql.query("SELECT * FROM players WHERE key = ? AND NOT deleted", key));
}

PlayerCard card_even_if_deleted(Sql& sql, PlayerKey key) {
    return first_card(sql.query("SELECT * FROM players WHERE key = ?", key)).value_or(PlayerCard{.key = key});
}

std::optional<PlayerCard> find_player(Sql& sql, const std::string& id) {
    return first_card(sql.query("SELECT * FROM players WHERE id = ? AND NOT barred", id));
}

}  // namespace cathedral::server
