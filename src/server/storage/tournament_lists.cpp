#include "server/storage/tournament_lists.hpp"

#include "server/storage/game_record.hpp"
#include "server/storage/tournament_rows.hpp"

namespace cathedral::server {

namespace {

constexpr std::size_t tournaments_on_a_page = 30;

TournamentPage tournament_page_of(Sql& sql, BoundStatement&& row) {
    TournamentPage page;
    for (std::int64_t last = 0; row.next_row(); last = row["key"].getInt64()) {
        if (page.tournaments.size() == tournaments_on_a_page) {
            page.next = last;
            break;
        }
        page.tournaments.emplace_back(
            stored_plan(sql, row),
            tournaments::Progress{
                tournaments::named<tournaments::Phase>(tournaments::phase_names, row["phase"].getString()),
                row["round"].getInt(), row["rounds"].getInt(), row["entrants"].getInt()});
    }
    return page;
}

std::vector<std::string> tournament_ids_in(BoundStatement&& row) {
    std::vector<std::string> ids;
    while (row.next_row()) ids.push_back(row["id"].getString());
    return ids;
}

std::string_view correction_in_words(const std::string& outcome) {
    if (outcome == "draw") return "a draw";
    if (outcome == "none") return "a loss for both";
    return outcome == "dark" ? "a win for Dark" : "a win for Light";
}

}  // namespace

TournamentPage tournaments_before(Sql& sql, std::int64_t before, std::optional<PlayerKey> player) {
    if (player)
        return tournament_page_of(sql, sql.query(R"(
            SELECT * FROM tournaments WHERE key IN (
                SELECT key FROM tournaments WHERE organiser = ?1 AND key < ?2
                UNION SELECT tournament FROM entrants WHERE player = ?1 AND tournament < ?2 ORDER BY 1 DESC LIMIT ?3)
            ORDER BY key DESC)",
                                                 *player, before, tournaments_on_a_page + 1));
    // Barring the organiser is how a host takes a tournament off the list.
    return tournament_page_of(sql, sql.query(R"(
        SELECT * FROM tournaments WHERE listed AND phase != 'cancelled' AND key < ?
            AND NOT (SELECT barred FROM players WHERE players.key = organiser)
        ORDER BY key DESC)",
                                             before));
}

std::vector<std::string> tournaments_in_play(Sql& sql) {
    return tournament_ids_in(sql.query("SELECT id FROM tournaments WHERE phase = 'playing'"));
}

std::vector<std::string> unfinished_tournaments_of(Sql& sql, PlayerKey player) {
    return tournament_ids_in(sql.query(R"(
        SELECT id FROM tournaments WHERE +phase IN ('open', 'playing') AND key IN (
            SELECT key FROM tournaments WHERE organiser = ?1 UNION SELECT tournament FROM entrants WHERE player = ?1))",
                                       player));
}

RoundRecords records_after_round(Sql& sql, const std::string& id, int round) {
    const auto key = sql.number("SELECT key FROM tournaments WHERE id = ?", id);
    if (!key) throw no_such_tournament();
    RoundRecords records{round};
    for (auto row = sql.query(R"(
             SELECT key, round, correction FROM pairings JOIN games ON id = game
             WHERE pairings.tournament = ? AND round > ? AND ending != 'cancelled' ORDER BY round, board)",
                              *key, round);
         row.next_row() && (records.sgf.empty() || row["round"].getInt() == records.round);) {
        Record record = stored_record(sql, row["key"].getInt64());
        if (const auto outcome = row.text("correction"))
            record.trees.back().root().set(
                "GC", "The organiser counted this match as " + std::string(correction_in_words(*outcome)) + ".");
        records.round = row["round"].getInt();
        records.sgf += to_string(record);
    }
    return records;
}

}  // namespace cathedral::server
