-- Times are nanoseconds since 1970. A migration that has been released is never edited.

-- +goose Up
CREATE TABLE rooms (
    id      INTEGER PRIMARY KEY,
    name    TEXT UNIQUE,
    dormant INTEGER NOT NULL,
    saved   INTEGER NOT NULL,
    state   BLOB NOT NULL
) STRICT;
CREATE INDEX rooms_by_dormancy ON rooms (dormant, saved);

CREATE TABLE records (
    id   INTEGER PRIMARY KEY,
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    body BLOB NOT NULL
) STRICT;
CREATE INDEX records_by_room ON records (room);

CREATE TABLE players (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    name      TEXT NOT NULL,
    folded    TEXT NOT NULL,
    guest     INTEGER NOT NULL,
    code_hash BLOB UNIQUE,
    settings  BLOB,
    seen      INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX players_by_name ON players (folded) WHERE guest = 0;
CREATE INDEX guests_by_seen ON players (seen) WHERE guest = 1;

CREATE TABLE keys (
    id          INTEGER PRIMARY KEY,
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    login_hash  BLOB, -- of the ssh user name under which this key chose this player
    UNIQUE (player, fingerprint)
) STRICT;
CREATE INDEX keys_by_fingerprint ON keys (fingerprint);

CREATE TABLE games (
    number  INTEGER PRIMARY KEY AUTOINCREMENT,
    id      TEXT NOT NULL UNIQUE,
    rules   TEXT NOT NULL,
    family  TEXT NOT NULL,
    ended   INTEGER NOT NULL,
    size    INTEGER NOT NULL,
    public  INTEGER NOT NULL,
    rated   INTEGER NOT NULL,
    stopped INTEGER NOT NULL,
    draw    INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_end ON games (ended);

-- The bulk of a game stands apart, so that lists of games read few pages.
CREATE TABLE stories (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    body BLOB NOT NULL
) STRICT;

CREATE TABLE seats (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat   INTEGER NOT NULL,
    name   TEXT NOT NULL,
    player INTEGER REFERENCES players ON DELETE SET NULL,
    bot    INTEGER NOT NULL,
    role   TEXT NOT NULL,
    won    INTEGER NOT NULL,
    ended  INTEGER NOT NULL, -- the game's, repeated so that one index gives a history in order
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, ended, game) WHERE player IS NOT NULL;

CREATE TABLE witnesses (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX witnesses_by_player ON witnesses (player);

CREATE TABLE tallies (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    family TEXT NOT NULL,
    rules  TEXT NOT NULL,
    side   TEXT NOT NULL,
    role   TEXT NOT NULL,
    games  INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    PRIMARY KEY (player, family, rules, side, role)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    family   TEXT NOT NULL,
    mean     REAL NOT NULL,
    variance REAL NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (player, family)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_rank ON ratings (family, mean DESC);

-- How often each side has won the rated games of a rule set and size.
CREATE TABLE side_wins (
    rules TEXT NOT NULL,
    size  INTEGER NOT NULL,
    side  TEXT NOT NULL,
    wins  INTEGER NOT NULL,
    PRIMARY KEY (rules, size, side)
) STRICT, WITHOUT ROWID;

CREATE TABLE bans (
    target TEXT PRIMARY KEY,
    until  INTEGER
) STRICT, WITHOUT ROWID;
