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
