-- +goose Up
-- How many of the latest turns keep the text of their calls.
ALTER TABLE world ADD COLUMN traces_kept INTEGER NOT NULL DEFAULT 30;
-- 1 once a trace has been cut down to its costs.
ALTER TABLE traces ADD COLUMN pruned INTEGER NOT NULL DEFAULT 0;
CREATE INDEX traces_whole ON traces (turn) WHERE NOT pruned;
