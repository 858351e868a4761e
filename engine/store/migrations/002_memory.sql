-- +goose Up
-- The world's version when the turn was committed or retold. It tells a turn from a replay of it.
ALTER TABLE turns ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
-- Counts the changes to memories other than additions. A copy from another epoch is loaded again.
ALTER TABLE world ADD COLUMN memory_epoch INTEGER NOT NULL DEFAULT 0;

CREATE TABLE memories (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    turn       INTEGER NOT NULL,
    entity     TEXT    NOT NULL,
    -- Lists, joined by U+001F. The first of terms is the version of the stemmer.
    witnesses  TEXT    NOT NULL,
    about      TEXT    NOT NULL,
    moved      TEXT    NOT NULL,
    terms      TEXT    NOT NULL,
    tier       TEXT    NOT NULL,
    text       TEXT    NOT NULL,
    importance INTEGER NOT NULL,
    pinned     INTEGER NOT NULL,
    -- Empty unless it was imported. The digest keeps a second import from adding it again.
    source     TEXT    NOT NULL,
    speaker    TEXT    NOT NULL,
    digest     BLOB    UNIQUE
);
CREATE INDEX memories_by_turn ON memories (turn);

CREATE TABLE memory_vectors (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    memory   INTEGER NOT NULL UNIQUE REFERENCES memories ON DELETE CASCADE,
    embedder TEXT    NOT NULL,
    vector   BLOB    NOT NULL
);

-- Who reflected when, also where nothing usable came of it.
CREATE TABLE reflections (
    entity TEXT    NOT NULL,
    turn   INTEGER NOT NULL,
    PRIMARY KEY (entity, turn)
);

CREATE TABLE recaps (
    turn      INTEGER PRIMARY KEY,
    first     INTEGER NOT NULL,
    sentences TEXT    NOT NULL
);

CREATE TABLE imported_past (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    data TEXT NOT NULL
);

CREATE TABLE relations (
    subject TEXT    NOT NULL,
    object  TEXT    NOT NULL,
    kind    TEXT    NOT NULL,
    why     TEXT    NOT NULL,
    since   INTEGER NOT NULL,
    until   INTEGER
);
CREATE UNIQUE INDEX relations_standing ON relations (subject, object, kind, why) WHERE until IS NULL;
