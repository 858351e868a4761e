-- +goose Up
-- The versions of a turn's prose. A turn that was told once has no row. There is no foreign key,
-- because retelling replaces the turn's row.
CREATE TABLE tellings (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    turn   INTEGER NOT NULL,
    shown  INTEGER NOT NULL,
    record TEXT    NOT NULL,
    -- Gzipped JSON, kept only while the turn is the last.
    calls  BLOB
);
CREATE INDEX tellings_by_turn ON tellings (turn);
