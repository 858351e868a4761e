-- +goose Up
-- The first format that was released.
CREATE TABLE world (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    settings TEXT    NOT NULL,
    -- The dice are a counter over the seed. Undo leaves the counter where it is.
    dice     INTEGER NOT NULL DEFAULT 0,
    version  INTEGER NOT NULL DEFAULT 0,
    archived INTEGER NOT NULL DEFAULT 0,
    -- Counts the changes to memories other than additions. A copy from another epoch is loaded again.
    memory_epoch INTEGER NOT NULL DEFAULT 0,
    -- How many of the latest turns keep the text of their calls.
    traces_kept  INTEGER NOT NULL DEFAULT 30
);

CREATE TABLE entities (
    id   TEXT PRIMARY KEY,
    data TEXT NOT NULL
);

CREATE TABLE turns (
    turn      INTEGER PRIMARY KEY,
    input     TEXT    NOT NULL,
    narration TEXT    NOT NULL,
    summary   TEXT    NOT NULL DEFAULT '',
    diff      TEXT    NOT NULL,
    -- The whole turn object, and the outcome that regenerating narrates again.
    record    TEXT    NOT NULL,
    outcome   TEXT    NOT NULL,
    -- 0 until the stages that run while the player reads have been stored.
    settled   INTEGER NOT NULL DEFAULT 0,
    -- The world's version when the turn was committed or retold. It tells a turn from a replay of it.
    version   INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX turns_unsettled ON turns (turn) WHERE NOT settled;

CREATE TABLE traces (
    turn  INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
    -- Gzipped JSON: the prompts of a turn mostly repeat each other.
    calls BLOB NOT NULL,
    -- 1 once a trace has been cut down to its costs.
    pruned INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX traces_whole ON traces (turn) WHERE NOT pruned;

CREATE TABLE images (
    name TEXT PRIMARY KEY,
    data BLOB NOT NULL
);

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
    -- Empty unless it was imported. Nothing reads the digest.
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

-- The versions of a turn's prose. A turn that was told once has no row.
CREATE TABLE tellings (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    turn   INTEGER NOT NULL,
    shown  INTEGER NOT NULL,
    record TEXT    NOT NULL,
    -- Gzipped JSON, kept only while the turn is the last.
    calls  BLOB
);
CREATE INDEX tellings_by_turn ON tellings (turn);

-- The author's edits.
CREATE TABLE amendments (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The last turn that it was made after.
    turn    INTEGER NOT NULL,
    verb    TEXT    NOT NULL,
    subject TEXT    NOT NULL,
    diff    TEXT    NOT NULL
);

-- The pipeline is no part of the story: it has its own revision, and undo leaves it alone.
CREATE TABLE pipeline (
    id        INTEGER PRIMARY KEY CHECK (id = 1),
    revision  INTEGER NOT NULL,
    overrides TEXT    NOT NULL
);

-- What a turn holds besides when it is a tick of the party simulation.
CREATE TABLE ticks (
    tick INTEGER PRIMARY KEY,
    -- Gzipped JSON: the events, and the board after them.
    data BLOB NOT NULL
);
