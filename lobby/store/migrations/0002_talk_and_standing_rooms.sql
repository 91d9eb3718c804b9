-- +goose Up
-- What one person said in one game, as gzipped JSON, so that erasing their lines is deleting rows.
-- The author is no reference: a guest's lines outlast the guest's 48 hours.
CREATE TABLE talk (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    author INTEGER NOT NULL,
    body   BLOB NOT NULL,
    UNIQUE (game, author)
) STRICT;
CREATE INDEX talk_by_author ON talk (author);

-- What a name looks like, so that one which could pass for it is refused. The server fills in those that are null.
ALTER TABLE players ADD COLUMN skeleton TEXT;
CREATE INDEX players_by_skeleton ON players (skeleton) WHERE guest = 0;

-- A term words a role or a side that a host has named. It is empty for those that the game's family words.
ALTER TABLE seats ADD COLUMN role_term TEXT NOT NULL DEFAULT '';
ALTER TABLE tallies ADD COLUMN role_term TEXT NOT NULL DEFAULT '';
ALTER TABLE tallies ADD COLUMN side_term TEXT NOT NULL DEFAULT '';

-- The rest is what a room with a name remembers.
ALTER TABLE rooms ADD COLUMN season INTEGER NOT NULL DEFAULT 1;

CREATE TABLE room_games (
    game        INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    room        INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    season      INTEGER NOT NULL,
    winner      TEXT NOT NULL,
    winner_term TEXT NOT NULL
) STRICT;
CREATE INDEX room_games_by_room ON room_games (room, game);

-- The person is a player's id, or a guest's folded name: a guest is a new player each evening.
CREATE TABLE room_wins (
    room      INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    season    INTEGER NOT NULL,
    person    TEXT NOT NULL,
    family    TEXT NOT NULL,
    side      TEXT NOT NULL,
    with_bots INTEGER NOT NULL,
    side_term TEXT NOT NULL,
    player    INTEGER NOT NULL, -- the last who played as this person
    guest     TEXT NOT NULL,    -- the name, if they were a guest
    games     INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    PRIMARY KEY (room, season, person, family, side, with_bots)
) STRICT, WITHOUT ROWID;
CREATE INDEX room_wins_by_player ON room_wins (player);

CREATE TABLE room_setups (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    name TEXT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (room, name)
) STRICT, WITHOUT ROWID;
