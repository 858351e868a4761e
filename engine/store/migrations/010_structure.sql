-- +goose Up
-- Identifies a book's sidebars, stress and pictures, as digest does its text. Empty if it has none.
ALTER TABLE books ADD COLUMN structure TEXT NOT NULL DEFAULT '';

ALTER TABLE sections ADD COLUMN aside INTEGER NOT NULL DEFAULT 0;
-- JSON: the bold and italic runs of the text, or null.
ALTER TABLE sections ADD COLUMN stressed TEXT NOT NULL DEFAULT 'null';

CREATE TABLE section_pictures (
    id      INTEGER PRIMARY KEY,
    section INTEGER NOT NULL REFERENCES sections ON DELETE CASCADE,
    caption TEXT    NOT NULL,
    data    BLOB    NOT NULL
);
CREATE INDEX section_pictures_by_section ON section_pictures (section);
