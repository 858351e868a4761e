-- +goose Up
-- The turns that were taken back. They form a tree that grows out of the story.
CREATE TABLE undone (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The undone turn that it followed, or 0 if it followed the story's own turn before it.
    parent    INTEGER NOT NULL,
    turn      INTEGER NOT NULL,
    -- When it was taken back, in Unix seconds.
    time      INTEGER NOT NULL,
    input     TEXT    NOT NULL,
    narration TEXT    NOT NULL,
    -- Gzipped JSON: all that redo puts back. A migration that renames a column must rename it here too.
    data      BLOB    NOT NULL
);
CREATE INDEX undone_by_parent ON undone (parent, turn);

-- The world's version when the edit was undone, or 0 while it stands.
ALTER TABLE amendments ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;

-- The text as it was first written, or empty if that is the text.
ALTER TABLE memories ADD COLUMN original  TEXT    NOT NULL DEFAULT '';
ALTER TABLE memories ADD COLUMN edited    INTEGER NOT NULL DEFAULT 0;
ALTER TABLE memories ADD COLUMN forgotten INTEGER NOT NULL DEFAULT 0;
-- A list: the terms that the player's edit or deletion took out.
ALTER TABLE memories ADD COLUMN gone      TEXT    NOT NULL DEFAULT '';
CREATE INDEX memories_corrected ON memories (turn) WHERE edited OR forgotten;

-- Books whose place a corrected copy has taken. Nothing searches them.
CREATE TABLE earlier_books (
    source   TEXT PRIMARY KEY,
    title    TEXT    NOT NULL,
    digest   TEXT    NOT NULL,
    sections INTEGER NOT NULL,
    -- Gzipped JSON: the whole book, under the name that it had.
    data     BLOB    NOT NULL
);
