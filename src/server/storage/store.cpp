#include "server/storage/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <algorithm>
#include <cassert>

#include "notation/moves.hpp"
#include "server/game/refused.hpp"
#include "server/storage/checkpointer.hpp"
#include "server/storage/database.hpp"

namespace cathedral::server {

namespace {

using SQLite::Statement;

constexpr std::array stage_names{"unplayed", "playing", "over"};

// One use of a prepared statement. It is reset however that ends, as one left running would keep its lock.
class BoundStatement {
public:
    template <class... Values>
    explicit BoundStatement(Statement& statement, const Values&... values) : statement_(statement) {
        int index = 0;
        (bind(++index, values), ...);
    }

    BoundStatement(const BoundStatement&) = delete;
    BoundStatement& operator=(const BoundStatement&) = delete;

    ~BoundStatement() { statement_.tryReset(); }

    void run() { statement_.exec(); }

    bool next_row() { return statement_.executeStep(); }

    SQLite::Column operator[](const char* column) const { return statement_.getColumn(column); }

private:
    void bind(int index, std::int64_t number) { statement_.bind(index, number); }

    void bind(int index, const std::string& text) { statement_.bind(index, text); }

    template <class Value>
    void bind(int index, const std::optional<Value>& value) {
        value ? bind(index, *value) : statement_.bind(index);
    }

    Statement& statement_;
};

template <class Work>
auto refuse_on_failure(const Work& work) try {
    return work();
} catch (const SQLite::Exception& error) {
    throw Refused(Code::storage, problem_of(error));
}

bool may_be_lack_of_room(const SQLite::Exception& error) {
    const int code = error.getErrorCode() & 0xff;
    return code == SQLITE_FULL || code == SQLITE_IOERR;
}

std::int64_t unix_time(WallTime time) { return std::chrono::system_clock::to_time_t(time); }

Terms stored_terms(const BoundStatement& row) {
    Terms terms{.rules = parse_rules(row["rules"].getString()),
                .previews = row["previews"].getInt() != 0,
                .listed = row["listed"].getInt() != 0};
    if (!row["clock_seconds"].isNull())
        terms.clock = {std::chrono::seconds(row["clock_seconds"].getInt()),
                       std::chrono::seconds(row["clock_increment"].getInt())};
    return terms;
}

Event event_in(const BoundStatement& row) {
    const auto* const kind = std::find(event_kind_names.begin(), event_kind_names.end(), row["kind"].getString());
    if (kind == event_kind_names.end()) throw std::runtime_error("an event is of no known kind");
    return {.kind = static_cast<EventKind>(kind - event_kind_names.begin()),
            .at = Millis(row["uptime_ms"].getInt64()),
            .by = row["colour"].isNull() ? std::nullopt : std::optional(parse_colour(row["colour"].getString())),
            .text = row["text"].getString(),
            .turn = row["turn"].getInt(),
            .moves = row["moves"].getInt(),
            .secret_hash = row["secret_hash"].getString()};
}

std::vector<std::string> ids_in(BoundStatement&& rows) {
    std::vector<std::string> ids;
    while (rows.next_row()) ids.push_back(rows["id"].getString());
    return ids;
}

}  // namespace

struct Store::Statements {
    std::unique_ptr<SQLite::Database> database;
    Statement put_game{*database, R"(
        INSERT INTO games (id, rules, clock_seconds, clock_increment, previews, listed, stage, staged_at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET stage = excluded.stage, staged_at = excluded.staged_at)"};
    Statement add_event{*database, R"(
        INSERT INTO events (game, number, uptime_ms, kind, colour, text, turn, moves, secret_hash)
        VALUES ((SELECT key FROM games WHERE id = ?), ?, ?, ?, ?, ?, ?, ?, ?))"};
    Statement delete_game{*database, "DELETE FROM games WHERE id = ?"};
    // The count ties the log to the file, and makes this a test of the disk even while the uptime stands still.
    Statement put_uptime{*database, "UPDATE server SET uptime_ms = max(uptime_ms, ?), heartbeats = heartbeats + 1"};
    Statement get_game{*database, "SELECT * FROM games JOIN events ON game = key WHERE id = ? ORDER BY number"};
    Statement get_all{*database, "SELECT id FROM games ORDER BY key"};
    // A game waits for an opponent until its second event.
    Statement get_timed{*database, R"(
        SELECT id FROM games WHERE clock_seconds IS NOT NULL AND (stage = 'playing' OR stage = 'unplayed'
            AND EXISTS (SELECT 1 FROM events WHERE game = key AND number = 2)
            AND NOT EXISTS (SELECT 1 FROM events WHERE game = key AND kind = 'end')))"};
    Statement get_challenges{*database, R"(
        SELECT id FROM (
            SELECT id, key FROM games WHERE stage = 'unplayed' AND listed AND clock_seconds IS NULL
                AND NOT EXISTS (SELECT 1 FROM events WHERE game = key AND number = 2)
            ORDER BY key DESC LIMIT ?)
        ORDER BY key)"};
    Statement get_unplayed{*database, "SELECT id FROM games WHERE stage = 'unplayed' AND staged_at < ? LIMIT ?"};
    Statement get_uptime{*database, "SELECT uptime_ms FROM server"};

    std::optional<Checkpointer> checkpointer{};

    void commit(std::span<const Change> changes, WallTime now) {
        SQLite::Transaction transaction(*database);
        Millis uptime{};
        for (const Change& change : changes) {
            for (const GameUpdate& update : change.updates) put(update, now);
            if (change.deleted_game) BoundStatement(delete_game, *change.deleted_game).run();
            uptime = std::max(uptime, change.uptime);
        }
        BoundStatement(put_uptime, uptime.count()).run();
        transaction.commit();
    }

    void put(const GameUpdate& update, WallTime now) {
        using Number = std::optional<std::int64_t>;
        const auto& [rules, clock, previews, listed] = update.terms;
        if (update.stage)
            BoundStatement(put_game, update.id, to_string(rules), clock ? Number(clock->each_round.count()) : Number(),
                           clock ? Number(clock->increment.count()) : Number(), previews ? 1 : 0, listed ? 1 : 0,
                           std::string(stage_names.at(static_cast<std::size_t>(*update.stage))), unix_time(now))
                .run();
        for (const Event& event : update.events) {
            const auto colour = event.by ? std::optional(std::string(name_of(*event.by))) : std::nullopt;
            BoundStatement(add_event, update.id, event.number, event.at.count(), std::string(name_of(event.kind)),
                           colour, event.text, event.turn, event.moves, event.secret_hash)
                .run();
        }
    }
};

GameUpdate update_since(const Game& game, std::size_t events, Stage stage) {
    assert(events <= game.events().size());
    const bool needs_row = game.stage() != stage || stage == Stage::unplayed;
    return {game.id(),
            game.terms(),
            needs_row ? std::optional(game.stage()) : std::nullopt,
            {game.events().begin() + static_cast<std::ptrdiff_t>(events), game.events().end()}};
}

Store::Store(const std::filesystem::path& file, Role role) try : sql_(new Statements{open_database(file)}) {
    if (role == Role::writer) sql_->checkpointer.emplace(*sql_->database, file);
} catch (const SQLite::Exception& error) {
    throw std::runtime_error(file.string() + " is damaged: " + error.what());
}

Store::~Store() = default;

void Store::write(std::span<const Change> changes, WallTime now) {
    assert(sql_->checkpointer);
    refuse_on_failure([&] {
        try {
            sql_->commit(changes, now);
        } catch (const SQLite::Exception& error) {
            if (!may_be_lack_of_room(error) || !sql_->checkpointer->checkpoint()) throw;
            sql_->commit(changes, now);
        }
    });
}

void Store::checkpoint_if_due() {
    assert(sql_->checkpointer);
    sql_->checkpointer->checkpoint_if_due();
}

std::optional<Game> Store::load(const std::string& id) try {
    std::optional<Game> game;
    for (BoundStatement row(sql_->get_game, id); row.next_row();) {
        if (!game) game.emplace(id, stored_terms(row));
        game->apply(event_in(row));
        if (game->events().back().number != row["number"].getInt()) throw std::runtime_error("an event is missing");
    }
    return game;
} catch (const SQLite::Exception& error) {
    throw Refused(Code::storage, problem_of(error));
} catch (const std::exception& error) {
    throw Refused(Code::storage, Problem("game-damaged", "the record of game {game} is damaged: {detail}",
                                         {{"game", id}, {"detail", error.what()}}));
}

std::vector<std::string> Store::all_games() {
    return refuse_on_failure([&] { return ids_in(BoundStatement(sql_->get_all)); });
}

std::vector<std::string> Store::timed_games() {
    return refuse_on_failure([&] { return ids_in(BoundStatement(sql_->get_timed)); });
}

std::vector<std::string> Store::untimed_challenges(int max_count) {
    return refuse_on_failure([&] { return ids_in(BoundStatement(sql_->get_challenges, max_count)); });
}

std::vector<std::string> Store::unplayed_games_untouched_since(WallTime time, int max_count) {
    return refuse_on_failure([&] { return ids_in(BoundStatement(sql_->get_unplayed, unix_time(time), max_count)); });
}

Millis Store::uptime() {
    return refuse_on_failure([&] {
        BoundStatement row(sql_->get_uptime);
        return Millis(row.next_row() ? row["uptime_ms"].getInt64() : 0);
    });
}

}  // namespace cathedral::server
