-- +goose Up
-- The author's edits that can still be undone.
CREATE TABLE amendments (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The last turn that it was made after.
    turn    INTEGER NOT NULL,
    verb    TEXT    NOT NULL,
    subject TEXT    NOT NULL,
    diff    TEXT    NOT NULL
);
