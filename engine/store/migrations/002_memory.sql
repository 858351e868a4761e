-- +goose Up
CREATE TABLE memories (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    turn       INTEGER NOT NULL,
    entity     TEXT    NOT NULL,
    tier       TEXT    NOT NULL,
    text       TEXT    NOT NULL,
    importance INTEGER NOT NULL
);
CREATE INDEX memories_by_entity ON memories (entity, tier, id);
CREATE INDEX memories_by_turn ON memories (turn);
