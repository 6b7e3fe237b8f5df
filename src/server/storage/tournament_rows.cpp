#include "server/storage/tournament_rows.hpp"

#include "notation/moves.hpp"
#include "server/storage/game_rows.hpp"
#include "server/storage/player_cards.hpp"

namespace cathedral::server {

namespace {

using tournaments::named;
using tournaments::Pairing;
using tournaments::Tournament;

constexpr int max_unfinished_tournaments = 10;  // of one organiser

struct EntrantRow {
    tournaments::Number number;
    PlayerKey player;
    tournaments::Entrant entrant;
};

struct PairingRow {
    std::size_t round;
    std::size_t board;
    Pairing pairing;
};

std::int64_t insert_plan(Sql& sql, const tournaments::Plan& plan) {
    if (sql.number("SELECT count(*) FROM tournaments WHERE organiser = ? AND phase IN ('open', 'playing')",
                   plan.organiser.key) >= max_unfinished_tournaments)
        throw Refused(Code::limit, Problem("too-many-own-tournaments",
                                           "you have {max} unfinished tournaments; end one of them first",
                                           {{"max", max_unfinished_tournaments}}));
    sql.run(R"(
        INSERT INTO tournaments (id, name, organiser, system, swiss_rounds, rules, clock_seconds, clock_increment, rated,
            listed, break_seconds, no_show_seconds, created_at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
            plan.id, plan.name, plan.organiser.key, name_of(plan.system), plan.swiss_rounds, to_string(plan.rules),
            plan.clock.each_round.count(), plan.clock.increment.count(), plan.rated, plan.listed,
            plan.between_rounds.count(), plan.no_show.count(), plan.created_at);
    return sql.last_key();
}

void put_entrant(Sql& sql, std::int64_t key, const EntrantRow& row) {
    sql.run("INSERT OR REPLACE INTO entrants VALUES (?, ?, ?, ?, ?, ?)", key, row.number, row.player,
            row.entrant.rating, tournaments::attendance_names.at(static_cast<std::size_t>(row.entrant.attendance)),
            row.entrant.joined_in_round);
}

void put_pairing(Sql& sql, std::int64_t key, const PairingRow& row) {
    const Pairing& pairing = row.pairing;
    sql.run("INSERT OR REPLACE INTO pairings VALUES (?, ?, ?, ?, ?, nullif(?, ''), nullif(?, ''))", key, row.round + 1,
            row.board + 1, pairing.dark, pairing.light, pairing.game,
            pairing.correction ? name_of(*pairing.correction) : std::string_view());
}

void load_entrants(Sql& sql, std::int64_t key, Tournament& tournament) {
    for (auto row = sql.query("SELECT * FROM entrants WHERE tournament = ? ORDER BY number", key); row.next_row();) {
        tournament.players.push_back(card_even_if_deleted(sql, row["player"].getInt64()));
        tournament.table.entrants.push_back(
            {row["rating"].getInt(),
             named<tournaments::Attendance>(tournaments::attendance_names, row["attendance"].getString()),
             row["joined_in_round"].getInt()});
    }
}

void load_pairings(Sql& sql, std::int64_t key, Tournament& tournament) {
    const auto entrant = [&](std::int64_t number) {
        if (number < 0 || number >= std::ssize(tournament.players)) throw std::runtime_error("an entrant is missing");
        return static_cast<tournaments::Number>(number);
    };
    for (auto row = sql.query(R"(
             SELECT round, dark, light, game, correction, ending, winner FROM pairings LEFT JOIN games ON id = game
             WHERE pairings.tournament = ? ORDER BY round, board)",
                              key);
         row.next_row();) {
        if (tournament.round() == 0 || row["round"].getInt() > tournament.round())
            tournament.table.rounds.emplace_back();
        Pairing& pairing = tournament.table.rounds.back().emplace_back();
        pairing.dark = entrant(row["dark"].getInt64());
        pairing.game = row["game"].getString();
        if (const auto number = row.number("light")) pairing.light = entrant(*number);
        if (const auto name = row.text("correction"))
            pairing.correction = named<tournaments::Outcome>(tournaments::outcome_names, *name);
        const auto winner = row.text("winner");
        if (const auto ending = row.text("ending"))
            tournament.note_result(tournament.round(), tournament.pairings().size() - 1, ending_named(*ending).value(),
                                   winner ? std::optional(parse_colour(*winner)) : std::nullopt);
        // A damaged game will never end. This way the rounds go on, and the organiser can correct the result.
        else if (pairing.light && !load_undamaged_game(sql, pairing.game))
            pairing.played = tournaments::Outcome::none;
    }
}

}  // namespace

Refused no_such_tournament() { return {Code::not_found, Problem("no-such-tournament", "there is no such tournament")}; }

Work tournament_update(const Tournament& before, const Tournament& after) {
    std::vector<EntrantRow> entrants;
    for (tournaments::Number number = 0; number < after.players.size(); ++number)
        if (number >= before.players.size() || before.table.entrants[number] != after.table.entrants[number])
            entrants.push_back({number, after.players[number].key, after.table.entrants[number]});
    std::vector<PairingRow> pairings;
    const auto& known = before.table.rounds;
    for (std::size_t round = 0; round < after.table.rounds.size(); ++round)
        for (std::size_t board = 0; board < after.table.rounds[round].size(); ++board)
            if (const Pairing& pairing = after.table.rounds[round][board];
                round >= known.size() || known[round][board].correction != pairing.correction)
                pairings.push_back({round, board, pairing});
    if (entrants.empty() && pairings.empty() && before.exists() == after.exists() && before.phase == after.phase &&
        before.closing == after.closing)
        return nullptr;

    return [entrants, pairings, plan = after.plan, progress = after.progress(), closing = after.closing](Sql& sql) {
        const auto stored = sql.number("SELECT key FROM tournaments WHERE id = ?", plan.id);
        const std::int64_t key = stored ? *stored : insert_plan(sql, plan);
        sql.run("UPDATE tournaments SET phase = ?, closing = ?, round = ?, rounds = ?, entrants = ? WHERE key = ?",
                name_of(progress.phase), closing, progress.round, progress.rounds, progress.entrants, key);
        for (const EntrantRow& row : entrants) put_entrant(sql, key, row);
        for (const PairingRow& row : pairings) put_pairing(sql, key, row);
    };
}

tournaments::Plan stored_plan(Sql& sql, const BoundStatement& row) {
    const auto seconds = [&](const char* column) { return std::chrono::seconds(row[column].getInt()); };
    return {.id = row["id"].getString(),
            .name = row["name"].getString(),
            .organiser = card_even_if_deleted(sql, row["organiser"].getInt64()),
            .system = named<tournaments::System>(tournaments::system_names, row["system"].getString()),
            .swiss_rounds = row["swiss_rounds"].getInt(),
            .rules = parse_rules(row["rules"].getString()),
            .clock = {seconds("clock_seconds"), seconds("clock_increment")},
            .rated = row["rated"].getInt() != 0,
            .listed = row["listed"].getInt() != 0,
            .between_rounds = seconds("break_seconds"),
            .no_show = seconds("no_show_seconds"),
            .created_at = row["created_at"].getInt64()};
}

Tournament load_tournament(Sql& sql, const std::string& id) try {
    // While this row is open, the other statements see the same moment.
    BoundStatement row = sql.query("SELECT * FROM tournaments WHERE id = ?", id);
    if (!row.next_row()) return {};
    Tournament tournament{.plan = stored_plan(sql, row),
                          .phase = named<tournaments::Phase>(tournaments::phase_names, row["phase"].getString()),
                          .closing = row["closing"].getInt() != 0};
    tournament.table.system = tournament.plan.system;
    load_entrants(sql, row["key"].getInt64(), tournament);
    load_pairings(sql, row["key"].getInt64(), tournament);
    return tournament;
} catch (const SQLite::Exception& error) {
    throw Refused(Code::storage, problem_of(error));
} catch (const std::exception& error) {
    throw Refused(Code::storage, Problem("database-failed", "the server's database failed: {detail}",
                                         {{"detail", std::string("a tournament is damaged: ") + error.what()}}));
}

}  // namespace cathedral::server
