-- +goose Up
-- What a turn holds besides when it is a tick of the party simulation. There is no foreign key,
-- because retelling replaces the turn's row.
CREATE TABLE ticks (
    tick INTEGER PRIMARY KEY,
    -- Gzipped JSON: the events, and the board after them.
    data BLOB NOT NULL
);
