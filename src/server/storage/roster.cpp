#include "server/storage/roster.hpp"

#include "base/input_error.hpp"
#include "json/json.hpp"
#include "server/players/player_name.hpp"
#include "server/storage/backup.hpp"
#include "server/storage/device_store.hpp"
#include "server/storage/player_cards.hpp"
#include "server/storage/player_store.hpp"

namespace cathedral::server {

namespace {

// A busy server leaves only short gaps between its writes.
constexpr int roster_patience_ms = 10'000;

std::string checked_utf8(const std::string& text) {
    if (valid_utf8(text) != text) throw InputError(quote(text) + " is not UTF-8");
    return text;
}

// An id comes first, as anyone can take another's id for a name.
PlayerCard player_given_as(Sql& sql, const std::string& given) {
    BoundStatement row =
        sql.query("SELECT * FROM players WHERE (id = ?1 OR name_key = ?2) AND NOT leaving ORDER BY id = ?1 DESC", given,
                  name_key_of(checked_utf8(given)));
    if (!row.next_row()) throw InputError("no player has the name or id " + quote(given));
    return card_in(row);
}

}  // namespace

std::vector<RosterEntry> Roster::list() const {
    std::vector<RosterEntry> entries;
    use([&](Sql& sql) {
        for (auto row = sql.query("SELECT * FROM players WHERE NOT leaving ORDER BY key"); row.next_row();)
            entries.push_back({card_in(row), row["barred"].getInt() != 0});
    });
    return entries;
}

PlayerCard Roster::rename(const std::string& player, const std::string& name) const {
    return change(player,
                  [&](Sql& sql, PlayerKey key) { rename_player(sql, key, player_name_from(checked_utf8(name))); });
}

PlayerCard Roster::bar(const std::string& player, bool barred) const {
    return change(player, [&](Sql& sql, PlayerKey key) { set_barred(sql, key, barred); });
}

std::string Roster::new_recovery_code(const std::string& player) const {
    std::string code;
    change(player, [&](Sql& sql, PlayerKey key) {
        if (card_even_if_deleted(sql, key).house) throw InputError("nobody can sign in as a house bot");
        code = renew_recovery_code(sql, key);
    });
    return code;
}

// It leaves migrating, and setting a foreign log aside, to the server.
void Roster::use(const std::function<void(Sql&)>& work) const try {
    require_database(file_);
    if (wal_use_for(file_) == Wal::ignore)
        throw InputError(file_.string() + " has another database's log beside it; `cathedral serve` sets that aside");
    Sql sql(open_unchanged(file_, Wal::apply));
    if (schema_version_of(sql.database()) < schema_migrations().size())
        throw InputError(file_.string() + " is from an older Cathedral; `cathedral serve` brings it up to date");
    sql.database().setBusyTimeout(roster_patience_ms);
    work(sql);
} catch (const Refused& refused) {
    throw InputError(refused.problem());
} catch (const SQLite::Exception& error) {
    throw std::runtime_error("can't use " + file_.string() + ": " + problem_of(error).message());
}

PlayerCard Roster::change(const std::string& player, const std::function<void(Sql&, PlayerKey)>& work) const {
    PlayerCard card;
    use([&](Sql& sql) {
        SQLite::Transaction transaction(sql.database());
        // First, to take the lock. wal.hpp says why every transaction is counted.
        sql.run("UPDATE server SET heartbeats = heartbeats + 1");
        card = player_given_as(sql, player);
        work(sql, card.key);
        transaction.commit();
    });
    return card;
}

}  // namespace cathedral::server
