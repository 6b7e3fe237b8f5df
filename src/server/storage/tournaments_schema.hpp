// The tournaments' part of schema 2. A result stands in its game's row alone, so there is no second write to lose.
#pragma once

namespace cathedral::server {

inline constexpr const char* tournaments_schema = R"(
    CREATE TABLE tournaments (
        key INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        organiser INTEGER NOT NULL REFERENCES players,
        system TEXT NOT NULL,
        swiss_rounds INTEGER NOT NULL,
        rules TEXT NOT NULL,
        clock_seconds INTEGER NOT NULL,
        clock_increment INTEGER NOT NULL,
        rated INTEGER NOT NULL,
        listed INTEGER NOT NULL,
        break_seconds INTEGER NOT NULL,
        no_show_seconds INTEGER NOT NULL,
        created_at INTEGER NOT NULL,
        phase TEXT NOT NULL DEFAULT 'open',
        closing INTEGER NOT NULL DEFAULT 0,
        -- The rest follow from the other two tables, and are here for lists.
        round INTEGER NOT NULL DEFAULT 0,
        rounds INTEGER NOT NULL DEFAULT 0,
        entrants INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX tournaments_listed ON tournaments (key) WHERE listed AND phase != 'cancelled';
    CREATE INDEX tournaments_in_play ON tournaments (key) WHERE phase = 'playing';
    CREATE INDEX tournaments_by_organiser ON tournaments (organiser, key);

    CREATE TABLE entrants (
        tournament INTEGER NOT NULL REFERENCES tournaments,
        number INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        rating INTEGER NOT NULL,
        attendance TEXT NOT NULL, -- but a forfeit after `joined_in_round` withdraws the entrant too
        joined_in_round INTEGER NOT NULL,
        PRIMARY KEY (tournament, number)
    ) WITHOUT ROWID;
    CREATE UNIQUE INDEX entrants_by_player ON entrants (player, tournament);

    CREATE TABLE pairings (
        tournament INTEGER NOT NULL REFERENCES tournaments,
        round INTEGER NOT NULL,
        board INTEGER NOT NULL,
        dark INTEGER NOT NULL, -- an entrant's number
        light INTEGER, -- null for a bye
        game TEXT UNIQUE, -- its id
        correction TEXT,
        PRIMARY KEY (tournament, round, board)
    ) WITHOUT ROWID;
)";

}  // namespace cathedral::server
