-- +goose Up
CREATE TABLE world (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    settings TEXT    NOT NULL,
    -- The dice are a counter over the seed. Undo leaves the counter where it is.
    dice     INTEGER NOT NULL DEFAULT 0,
    version  INTEGER NOT NULL DEFAULT 0,
    archived INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE entities (
    id   TEXT PRIMARY KEY,
    data TEXT NOT NULL
);

CREATE TABLE turns (
    turn      INTEGER PRIMARY KEY,
    input     TEXT    NOT NULL,
    narration TEXT    NOT NULL,
    summary   TEXT    NOT NULL DEFAULT '',
    diff      TEXT    NOT NULL,
    -- The whole turn object, and the outcome that regenerating narrates again.
    record    TEXT    NOT NULL,
    outcome   TEXT    NOT NULL,
    -- 0 until the stages that run while the player reads have been stored.
    settled   INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE traces (
    turn  INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
    -- Gzipped JSON: the prompts of a turn mostly repeat each other.
    calls BLOB NOT NULL
);

CREATE TABLE images (
    name TEXT PRIMARY KEY,
    data BLOB NOT NULL
);

CREATE INDEX turns_unsettled ON turns (turn) WHERE NOT settled;
