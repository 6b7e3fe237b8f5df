#include "server/storage/game_record.hpp"

#include "records/clocks.hpp"
#include "server/storage/game_rows.hpp"

namespace cathedral::server {

namespace {

RecordClocks recorded_clocks(const Game& game, const TimeControl& control) {
    RecordClocks clocks{RecordClocks::Control{control.each_round, control.increment}, {{}}};
    for (const Event& event : game.events()) {
        auto& times = clocks.time_left.back();
        if (const auto* moved = event.as<event::Moved>())
            times.push_back(moved->left);
        else if (const auto* took_back = event.as<event::TookBack>())
            times.resize(times.size() - std::min(times.size(), static_cast<std::size_t>(took_back->moves)));
        else if (event.as<event::RoundBegan>() != nullptr)
            clocks.time_left.emplace_back();
    }
    return clocks;
}

}  // namespace

Record stored_record(Sql& sql, std::int64_t game_key) {
    BoundStatement row = sql.query(R"(
        SELECT games.id, date(games.created_at, 'unixepoch') AS date, tournaments.name AS event, pairings.round
        FROM games LEFT JOIN pairings ON pairings.game = games.id
            LEFT JOIN tournaments ON tournaments.key = pairings.tournament
        WHERE games.key = ?)",
                                   game_key);
    const std::optional<Game> game = row.next_row() ? load_game(sql, row["id"].getString()) : std::nullopt;
    if (!game) throw Refused(Code::no_game, Problem("no-such-game", "there is no such game"));

    RecordDetails details{.date = row["date"].getString()};
    for (const Colour colour : both_colours)
        if (const auto& seat = game->seat(colour)) details.players[colour] = seat->holder.name;
    Record record = make_record(game->match(), details);
    if (const auto& control = game->terms().clock) note_clocks(record, recorded_clocks(*game, *control));
    for (GameTree& tree : record.trees) {
        tree.root().set("GN", game->id());
        if (const auto name = row.text("event")) {
            tree.root().set("EV", *name);
            tree.root().set("RO", row["round"].getString());
        }
        if (const auto& changes = game->rating_changes()) {
            tree.root().set("BR", std::to_string((*changes)[dark].before));
            tree.root().set("WR", std::to_string((*changes)[light].before));
        }
    }
    return record;
}

}  // namespace cathedral::server
