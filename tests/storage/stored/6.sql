-- Schema 6, as stored in Mii with a battle, a party, a held city and a trade open. Never edit it.
PRAGMA application_id = 1852140399;
PRAGMA user_version = 6;
BEGIN TRANSACTION;
CREATE TABLE achievements (account TEXT, name TEXT, PRIMARY KEY (account, name));
CREATE TABLE advice (subject TEXT PRIMARY KEY);
CREATE TABLE alarms (world TEXT, key TEXT, due_at REAL NOT NULL, PRIMARY KEY (world, key));
INSERT INTO "alarms" VALUES('mii','week',1800187200.0);
INSERT INTO "alarms" VALUES('mii','offer:2',1800072300.0);
INSERT INTO "alarms" VALUES('mii','battle:2',1800072180.0);
CREATE TABLE bot_accounts (platform TEXT PRIMARY KEY, account TEXT NOT NULL);
CREATE TABLE history (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    is_chat INTEGER NOT NULL,
    text TEXT NOT NULL
);
CREATE TABLE house_rules (chat TEXT, game TEXT, body TEXT NOT NULL, PRIMARY KEY (chat, game));
CREATE TABLE inputs (at REAL NOT NULL, digest BLOB NOT NULL, PRIMARY KEY (at, digest)) WITHOUT ROWID;
INSERT INTO "inputs" VALUES(1800072000.0,X'093C80AC9AFF850A1D72EDC53DE1823A');
INSERT INTO "inputs" VALUES(1800072000.0,X'0EF3ACDA5A7C62823FDAB7AD884FDA91');
INSERT INTO "inputs" VALUES(1800072000.0,X'17F400CCDA41F276FD9AB1B17FB5B6BB');
INSERT INTO "inputs" VALUES(1800072000.0,X'1823B1881710255854FE202AC0B18EFA');
INSERT INTO "inputs" VALUES(1800072000.0,X'38207C3F635FFAB19648291E09CCE545');
INSERT INTO "inputs" VALUES(1800072000.0,X'5A5056904C2B54115311CA2941B4D8B1');
INSERT INTO "inputs" VALUES(1800072000.0,X'6D54D9C39BCAF89593F689DD7438D993');
INSERT INTO "inputs" VALUES(1800072000.0,X'6E5A463BA9AF4A91A566F6A0C1CEB450');
INSERT INTO "inputs" VALUES(1800072000.0,X'833D1FC7E6FDB5F5CD8CBFD604D0B713');
INSERT INTO "inputs" VALUES(1800072000.0,X'B4C0CE7B252E695D20B528568A07A5E1');
INSERT INTO "inputs" VALUES(1800072000.0,X'B9E6598FD8E6A1270083F5E5D2FA138C');
INSERT INTO "inputs" VALUES(1800072000.0,X'C9FE74AEE7CEC9D42A2B66933806E5A9');
INSERT INTO "inputs" VALUES(1800072000.0,X'D12FFB830CB116F190708D8C2EF814B3');
INSERT INTO "inputs" VALUES(1800072000.0,X'DDEB8817F97DF5E1810AB612FBBC3565');
INSERT INTO "inputs" VALUES(1800072000.0,X'E92D862A4EEE3C39C08E4D26492CF75F');
INSERT INTO "inputs" VALUES(1800072000.0,X'F0EA80711DFD97521A309059DBB3F1D5');
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE TABLE languages (address TEXT PRIMARY KEY, language TEXT NOT NULL);
CREATE TABLE "last_games" (
    address TEXT, game TEXT, table_id INTEGER NOT NULL, PRIMARY KEY (address, game)
);
CREATE TABLE links (address TEXT PRIMARY KEY, twin TEXT NOT NULL);
CREATE TABLE mii_battles (id INTEGER PRIMARY KEY AUTOINCREMENT, body TEXT NOT NULL);
INSERT INTO "mii_battles" VALUES(2,'{"battle":{"id":"2","kind":"hunt","place":"field","units":[{"side":"attackers","name":{"zh":"P2","en":"P2"},"level":1,"attributes":{"phy":5,"cha":3,"mts":3,"imp":3,"rbs":3,"ppt":3},"armour":0,"health":14,"mana":6,"skills":["cleave"],"effects":{},"character":"qq:2","monster":null,"automatic":false,"temper":"cunning","shielded":false,"bound":false,"unbindable":false,"cleaving":false,"wound_up":false,"venom":0,"venom_turns":0,"fled":false},{"side":"defenders","name":{"zh":"田鼠","en":"Vole"},"level":1,"attributes":{"phy":1,"cha":1,"mts":1,"imp":1,"rbs":2,"ppt":3},"armour":0,"health":20,"mana":2,"skills":[],"effects":{},"character":null,"monster":"vole","automatic":true,"temper":"wild","shielded":false,"bound":false,"unbindable":false,"cleaving":false,"wound_up":false,"venom":0,"venom_turns":0,"fled":false}],"order":[1,0],"queue":[0],"round":1,"moves":1,"over":false,"winner":null,"besieger":null,"holder":null},"absent":[],"briefed":[]}');
CREATE TABLE mii_characters (
    id TEXT PRIMARY KEY,  -- the account that made it
    name_key TEXT NOT NULL UNIQUE,
    experience INTEGER NOT NULL,
    most_experience INTEGER NOT NULL,  -- which starting over does not lower
    chat TEXT NOT NULL,  -- where it was last played
    body TEXT NOT NULL
);
INSERT INTO "mii_characters" VALUES('qq:1','p1',0,0,'qq:1','{"id":"qq:1","name":"P1","roll":{"phy":3,"cha":3,"mts":3,"imp":3,"rbs":3,"ppt":3},"base":{"phy":3,"cha":3,"mts":3,"imp":3,"rbs":3,"ppt":3},"place":"town","last_city":"town","vocation":null,"level":1,"experience":0,"points":{"pairs":0,"singles":0,"free":0},"skills":[],"wounds":8,"mana_spent":0,"money":80,"bag":[{"piece":{"item":"bun","plus":0,"gem":null},"count":2}],"worn":[{"slot":"weapon","piece":{"item":"sword","plus":1,"gem":null}}],"quests":{},"finished":[],"handed_in":{},"epics_beaten":{},"setbacks":0,"tips":[],"battle":null,"party":"1","faction":"1","truce_until":0.0,"pauses":{}}');
INSERT INTO "mii_characters" VALUES('qq:2','p2',0,0,'qq:2','{"id":"qq:2","name":"P2","roll":{"phy":3,"cha":3,"mts":3,"imp":3,"rbs":3,"ppt":3},"base":{"phy":3,"cha":3,"mts":3,"imp":3,"rbs":3,"ppt":3},"place":"field","last_city":"town","vocation":"warrior","level":1,"experience":0,"points":{"pairs":0,"singles":0,"free":0},"skills":["cleave"],"wounds":12,"mana_spent":0,"money":104,"bag":[{"piece":{"item":"bun","plus":0,"gem":null},"count":2},{"piece":{"item":"wheat","plus":0,"gem":null},"count":1}],"worn":[{"slot":"weapon","piece":{"item":"sword","plus":0,"gem":null}}],"quests":{"breakfast":[]},"finished":[],"handed_in":{},"epics_beaten":{},"setbacks":0,"tips":[],"battle":"2","party":null,"faction":null,"truce_until":0.0,"pauses":{}}');
INSERT INTO "mii_characters" VALUES('qq:3','p3',0,0,'qq:3','{"id":"qq:3","name":"P3","roll":{"phy":3,"cha":3,"mts":3,"imp":3,"rbs":3,"ppt":3},"base":{"phy":3,"cha":3,"mts":3,"imp":3,"rbs":3,"ppt":3},"place":"town","last_city":"town","vocation":null,"level":1,"experience":0,"points":{"pairs":0,"singles":0,"free":0},"skills":[],"wounds":0,"mana_spent":0,"money":100,"bag":[{"piece":{"item":"bun","plus":0,"gem":null},"count":2}],"worn":[{"slot":"weapon","piece":{"item":"sword","plus":0,"gem":null}}],"quests":{},"finished":[],"handed_in":{},"epics_beaten":{},"setbacks":0,"tips":[],"battle":null,"party":"1","faction":null,"truce_until":0.0,"pauses":{}}');
CREATE TABLE mii_factions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name_key TEXT NOT NULL UNIQUE,
    body TEXT NOT NULL
);
INSERT INTO "mii_factions" VALUES(1,'猫团','{"id":"1","name":"猫团","leader":"qq:1","members":["qq:1"],"barred":[]}');
CREATE TABLE mii_holdings (
    city TEXT PRIMARY KEY,
    faction INTEGER NOT NULL,
    safe_until REAL NOT NULL
);
INSERT INTO "mii_holdings" VALUES('town',1,1800158400.0);
CREATE TABLE mii_offers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient TEXT NOT NULL,
    sender TEXT NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (recipient, sender)
);
INSERT INTO "mii_offers" VALUES(2,'qq:3','qq:1','Trade','{"sender":"qq:1","recipient":"qq:3","expires":1800072300.0,"gives":{"money":0,"stacks":[{"piece":{"item":"bun","plus":0,"gem":null},"count":1}]},"wants":{"money":5,"stacks":[]}}');
CREATE TABLE mii_operator_log (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    operator TEXT NOT NULL,
    line TEXT NOT NULL,
    character TEXT NOT NULL,
    before TEXT NOT NULL,  -- the character's body
    after TEXT NOT NULL
);
CREATE TABLE mii_parties (id INTEGER PRIMARY KEY AUTOINCREMENT, body TEXT NOT NULL);
INSERT INTO "mii_parties" VALUES(1,'{"id":"1","members":["qq:1","qq:3"]}');
CREATE TABLE mii_prizes (
    week_ended REAL NOT NULL,
    faction TEXT NOT NULL,  -- its name at the time
    leader TEXT NOT NULL,
    money INTEGER NOT NULL,
    PRIMARY KEY (week_ended, faction)
);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient TEXT NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    expires_at REAL NOT NULL,
    topic TEXT,
    table_id INTEGER,
    phase INTEGER,
    doubts INTEGER NOT NULL
, extras TEXT);
CREATE TABLE presence (platform TEXT PRIMARY KEY, seen_at REAL NOT NULL);
INSERT INTO "presence" VALUES('qq',1800072000.0);
CREATE TABLE rated_in (chat TEXT, game TEXT, account TEXT, PRIMARY KEY (chat, game, account));
CREATE TABLE ratings (
    account TEXT, game TEXT,
    name TEXT NOT NULL,
    elo REAL NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (account, game)
);
CREATE TABLE standings (
    chat TEXT, account TEXT, game TEXT, role TEXT, side TEXT,
    name TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (chat, account, game, role, side)
);
CREATE TABLE subscribers (chat TEXT, account TEXT, PRIMARY KEY (chat, account));
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    is_open INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE TABLE timers (
    table_id INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    due_at REAL NOT NULL
);
CREATE TABLE victories (
    chat TEXT, game TEXT, side TEXT,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (chat, game, side)
);
CREATE INDEX open_tables ON tables (id) WHERE is_open;
CREATE INDEX journal_by_table ON journal (table_id);
CREATE TRIGGER journal_is_never_changed BEFORE UPDATE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER journal_is_never_cut BEFORE DELETE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE INDEX history_by_seat ON history (table_id, is_chat, seat);
CREATE INDEX outbox_by_topic ON outbox (recipient, topic) WHERE topic IS NOT NULL;
CREATE INDEX timers_by_time ON timers (platform, due_at);
CREATE INDEX standings_by_account ON standings (account);
CREATE INDEX ratings_by_elo ON ratings (game, elo);
CREATE INDEX alarms_by_time ON alarms (due_at);
CREATE INDEX mii_characters_by_experience ON mii_characters (experience DESC);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',19);
INSERT INTO "sqlite_sequence" VALUES('mii_factions',1);
INSERT INTO "sqlite_sequence" VALUES('mii_battles',2);
INSERT INTO "sqlite_sequence" VALUES('mii_offers',2);
INSERT INTO "sqlite_sequence" VALUES('mii_parties',1);
COMMIT;
