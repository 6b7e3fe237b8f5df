// The players' part of schema 2.
#pragma once

namespace cathedral::server {

inline constexpr const char* players_schema = R"(
    CREATE TABLE players (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        bot INTEGER NOT NULL DEFAULT 0,
        house INTEGER NOT NULL DEFAULT 0,
        barred INTEGER NOT NULL DEFAULT 0,
        rating REAL NOT NULL DEFAULT 1500,
        deviation REAL NOT NULL DEFAULT 350,
        volatility REAL NOT NULL DEFAULT 0.06
    );
    CREATE TABLE ratings (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        game INTEGER NOT NULL,
        before REAL NOT NULL,
        after REAL NOT NULL,
        at INTEGER NOT NULL,
        PRIMARY KEY (player, game)
    ) WITHOUT ROWID;
)";

}  // namespace cathedral::server
