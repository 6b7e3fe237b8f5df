// The players' part of schema 2.
#pragma once

namespace cathedral::server {

inline constexpr const char* players_schema = R"(
    -- A deleted player keeps a row that is barred and has no name, as games and tournaments refer to it.
    CREATE TABLE players (
        key INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        name_key TEXT UNIQUE, -- the same for names that differ only in case
        bot INTEGER NOT NULL DEFAULT 0,
        house INTEGER NOT NULL DEFAULT 0, -- a house bot's level
        barred INTEGER NOT NULL DEFAULT 0,
        leaving INTEGER NOT NULL DEFAULT 0, -- barred, and to be deleted once their games have ended
        deleted INTEGER NOT NULL DEFAULT 0,
        notices INTEGER NOT NULL DEFAULT 0, -- changes of name or standing that the server has yet to act on
        recovery_hash TEXT UNIQUE,
        joined_at INTEGER NOT NULL DEFAULT (strftime('%s', 'now')),
        rating REAL NOT NULL DEFAULT 1500,
        deviation REAL NOT NULL DEFAULT 350,
        volatility REAL NOT NULL DEFAULT 0.06,
        rated_games INTEGER NOT NULL DEFAULT 0,
        rated_at INTEGER,
        won INTEGER NOT NULL DEFAULT 0,
        drawn INTEGER NOT NULL DEFAULT 0,
        lost INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX leaderboard ON players (rating, key) WHERE rated_games > 0 AND NOT barred;
    CREATE INDEX house_bots ON players (house) WHERE house > 0;
    CREATE INDEX players_with_notices ON players (notices) WHERE notices > 0;
    CREATE INDEX seats_claimed ON seats (player, secret_hash) WHERE player IS NOT NULL AND secret_hash != '';
    CREATE TABLE devices (
        key INTEGER PRIMARY KEY AUTOINCREMENT, -- never used again, as open connections hold it
        id TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        token_hash TEXT NOT NULL UNIQUE,
        label TEXT NOT NULL,
        secure INTEGER NOT NULL, -- its cookie is for https only
        added_at INTEGER NOT NULL,
        seen_at INTEGER NOT NULL,
        code_hash TEXT UNIQUE, -- of the code that it showed to add another device
        code_expires_at INTEGER
    );
    CREATE INDEX devices_by_player ON devices (player);
    CREATE TABLE ratings (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        colour TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        number INTEGER NOT NULL, -- among the player's rated games, from 1
        before REAL NOT NULL,
        after REAL NOT NULL,
        at INTEGER NOT NULL,
        PRIMARY KEY (game, colour),
        UNIQUE (player, number)
    ) WITHOUT ROWID;
    -- Tells this server's cookie from that of another on the same host.
    CREATE TABLE club (id TEXT NOT NULL);
    INSERT INTO club VALUES (lower(hex(randomblob(4))));
)";

}  // namespace cathedral::server
