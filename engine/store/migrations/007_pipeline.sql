-- +goose Up
-- The pipeline is no part of the story: it has its own revision, and undo leaves it alone.
CREATE TABLE pipeline (
    id        INTEGER PRIMARY KEY CHECK (id = 1),
    revision  INTEGER NOT NULL,
    overrides TEXT    NOT NULL
);
