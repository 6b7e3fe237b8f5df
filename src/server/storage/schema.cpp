// wal.cpp knows the table `server` by its shape, so no other table with a rowid may be just two integer columns.
#include <array>
#include <string>

#include "server/storage/database.hpp"
#include "server/storage/players_schema.hpp"
#include "server/storage/tournaments_schema.hpp"

namespace cathedral::server {

namespace {

// 0x43617468 is "Cath".
constexpr const char* first_schema = R"(
    PRAGMA application_id = 0x43617468;
    CREATE TABLE games (
        key INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        rules TEXT NOT NULL,
        clock_seconds INTEGER,
        clock_increment INTEGER,
        previews INTEGER NOT NULL,
        listed INTEGER NOT NULL,
        stage TEXT NOT NULL CHECK (stage IN ('unplayed', 'playing', 'over')),
        staged_at INTEGER NOT NULL -- Unix time of the change of stage, or of an unplayed game's last event
    );
    CREATE INDEX games_by_stage ON games (stage, staged_at);
    CREATE TABLE events (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        uptime_ms INTEGER NOT NULL,
        kind TEXT NOT NULL,
        colour TEXT,
        text TEXT NOT NULL,
        turn INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        secret_hash TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE TABLE server (uptime_ms INTEGER NOT NULL, heartbeats INTEGER NOT NULL);
    INSERT INTO server VALUES (0, 0);
)";

// Times that end in `_at` are Unix times.
constexpr const char* second_games_schema = R"(
    ALTER TABLE games ADD COLUMN days INTEGER;
    ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN public INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN tournament TEXT; -- its id
    ALTER TABLE games ADD COLUMN no_show_seconds INTEGER;
    ALTER TABLE games ADD COLUMN opponent INTEGER REFERENCES players ON DELETE SET NULL;
    ALTER TABLE games ADD COLUMN created_at INTEGER NOT NULL DEFAULT 0;
    -- The rest follow from the events, and are here so that a list needs no replay.
    ALTER TABLE games ADD COLUMN status TEXT NOT NULL DEFAULT 'waiting'; -- or 'playing' or 'over'
    ALTER TABLE games ADD COLUMN ended_at INTEGER;
    ALTER TABLE games ADD COLUMN ending TEXT;
    ALTER TABLE games ADD COLUMN winner TEXT;
    ALTER TABLE games ADD COLUMN margin INTEGER; -- the winner's, in points; null if it ended under schema 1
    ALTER TABLE games ADD COLUMN deadline_ms INTEGER; -- the uptime at which a correspondence game ends
    UPDATE games SET created_at = staged_at,
        (ending, winner) = (SELECT text, colour FROM events WHERE game = key AND kind = 'end');
    UPDATE games SET status = 'playing'
        WHERE (SELECT count(*) FROM events WHERE game = key AND number <= 2 AND kind = 'seated') = 2;
    UPDATE games SET status = 'over', ended_at = staged_at WHERE ending IS NOT NULL OR stage = 'over';

    CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        colour TEXT NOT NULL,
        player INTEGER REFERENCES players ON DELETE SET NULL,
        name TEXT NOT NULL, -- a guest's; empty for a player, whose name is in `players` alone
        secret_hash TEXT NOT NULL, -- empty for none
        ended_at INTEGER, -- this and the next are the game's, for the indexes
        public INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (game, colour)
    ) WITHOUT ROWID;
    INSERT OR IGNORE INTO seats (game, colour, name, secret_hash, ended_at)
        SELECT game, colour, text, secret_hash, ended_at FROM events JOIN games ON key = game WHERE kind = 'seated';

    CREATE TABLE typed_events (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        uptime_ms INTEGER NOT NULL,
        kind TEXT NOT NULL,
        colour TEXT, -- who did it
        turn INTEGER, -- move, takeback
        move TEXT, -- move
        what TEXT, -- offer
        moves INTEGER, -- takeback
        refunded INTEGER, -- takeback
        ending TEXT, -- end
        winner TEXT, -- end
        next TEXT, -- rematch
        seconds INTEGER, -- time-given
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    INSERT INTO typed_events
        SELECT game, number, uptime_ms, kind, CASE WHEN kind != 'end' THEN colour END, nullif(turn, 0),
            CASE kind WHEN 'move' THEN text END, CASE kind WHEN 'offer' THEN text END,
            CASE kind WHEN 'takeback' THEN moves END, CASE kind WHEN 'takeback' THEN text = 'refunded' END,
            CASE kind WHEN 'end' THEN text END, CASE kind WHEN 'end' THEN colour END,
            CASE kind WHEN 'rematch' THEN text END, NULL
        FROM events ORDER BY game, number;
    DROP TABLE events;
    ALTER TABLE typed_events RENAME TO events;

    DROP INDEX games_by_stage;
    CREATE INDEX games_to_expire ON games (staged_at)
        WHERE stage = 'unplayed' AND deadline_ms IS NULL AND tournament IS NULL;
    CREATE INDEX games_on_the_clock ON games (key) WHERE status = 'playing' AND clock_seconds IS NOT NULL;
    CREATE INDEX games_listed ON games (key) WHERE status = 'waiting' AND listed AND clock_seconds IS NULL;
    CREATE INDEX games_to_watch ON games (key) WHERE status = 'playing' AND public;
    CREATE INDEX games_by_deadline ON games (deadline_ms) WHERE deadline_ms IS NOT NULL;
    CREATE INDEX games_by_opponent ON games (opponent, status) WHERE opponent IS NOT NULL;
    CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament IS NOT NULL;
    CREATE INDEX seats_by_player ON seats (player, ended_at, game) WHERE player IS NOT NULL;
    CREATE INDEX seats_public ON seats (player, ended_at, game) WHERE player IS NOT NULL AND public;
)";

}  // namespace

std::span<const char* const> schema_migrations() {
    static const std::string second_schema = std::string(second_games_schema) + players_schema + tournaments_schema;
    static const std::array all{first_schema, second_schema.c_str()};
    return all;
}

}  // namespace cathedral::server
