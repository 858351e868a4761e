-- +goose Up
-- Ids are never reused, so an old citation or a stale index cannot point at other text.
CREATE TABLE books (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    source   TEXT    NOT NULL UNIQUE,
    title    TEXT    NOT NULL,
    shelf    TEXT    NOT NULL,
    digest   TEXT    NOT NULL,
    warnings TEXT    NOT NULL,
    sections INTEGER NOT NULL,
    -- A book is written in one transaction, so its chunks are one run of ids.
    first    INTEGER NOT NULL DEFAULT 1,
    last     INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE sections (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    book    INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    source  TEXT    NOT NULL,
    shelf   TEXT    NOT NULL,
    heading TEXT    NOT NULL,
    page    INTEGER NOT NULL,
    text    TEXT    NOT NULL
);
CREATE INDEX sections_by_book ON sections (book);
CREATE INDEX sections_by_shelf ON sections (shelf);
CREATE INDEX sections_by_heading ON sections (heading, shelf);

CREATE TABLE chunks (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    section INTEGER NOT NULL REFERENCES sections ON DELETE CASCADE,
    text    TEXT    NOT NULL
);
CREATE INDEX chunks_by_section ON chunks (section);

CREATE TABLE chunk_vectors (
    chunk    INTEGER NOT NULL REFERENCES chunks ON DELETE CASCADE,
    embedder TEXT    NOT NULL,
    vector   BLOB    NOT NULL,
    PRIMARY KEY (chunk, embedder)
);

CREATE TABLE lorebook (
    id    INTEGER PRIMARY KEY,
    book  INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    entry TEXT    NOT NULL
);

-- A save records here the name of the world that it was made from.
CREATE TABLE saved (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL
);
