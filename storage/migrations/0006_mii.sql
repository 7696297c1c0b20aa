-- A body is the engine's value as JSON. Other columns repeat what is looked up or sorted by.
CREATE TABLE mii_characters (
    id TEXT PRIMARY KEY,  -- the account that made it
    name_key TEXT NOT NULL UNIQUE,
    experience INTEGER NOT NULL,
    most_experience INTEGER NOT NULL,  -- which starting over does not lower
    chat TEXT NOT NULL,  -- where it was last played
    body TEXT NOT NULL
);
CREATE INDEX mii_characters_by_experience ON mii_characters (experience DESC);

CREATE TABLE mii_factions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name_key TEXT NOT NULL UNIQUE,
    body TEXT NOT NULL
);
CREATE TABLE mii_holdings (
    city TEXT PRIMARY KEY,
    faction INTEGER NOT NULL,
    safe_until REAL NOT NULL
);
CREATE TABLE mii_parties (id INTEGER PRIMARY KEY AUTOINCREMENT, body TEXT NOT NULL);
CREATE TABLE mii_battles (id INTEGER PRIMARY KEY AUTOINCREMENT, body TEXT NOT NULL);

CREATE TABLE mii_offers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient TEXT NOT NULL,
    sender TEXT NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (recipient, sender)
);

CREATE TABLE mii_prizes (
    week_ended REAL NOT NULL,
    faction TEXT NOT NULL,  -- its name at the time
    leader TEXT NOT NULL,
    money INTEGER NOT NULL,
    PRIMARY KEY (week_ended, faction)
);

CREATE TABLE mii_operator_log (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    operator TEXT NOT NULL,
    line TEXT NOT NULL,
    character TEXT NOT NULL,
    before TEXT NOT NULL,  -- the character's body
    after TEXT NOT NULL
);
